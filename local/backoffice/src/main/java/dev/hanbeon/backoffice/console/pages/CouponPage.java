package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.order.CouponView;
import dev.hanbeon.platform.http.Problem;
import java.time.Instant;
import java.util.List;

/** The coupons, or the one that the query names. */
public final class CouponPage {
    private CouponPage() {}

    public static ConsolePage show(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.COUPONS, "coupons.about");
        page.actions.add(visit.action("add-coupon", ""));
        return visit.query("code").isEmpty()
                ? page.withList(visit.admin().catalog().coupons(), CouponPage::row, "empty.coupons")
                : page.with(Panel.table(List.of(row(visit, named(visit))), "empty.coupons"));
    }

    public static CouponView named(Visit visit) {
        return visit.admin().catalog().findCoupon(visit.id("code")).orElseThrow(() -> Problem.notFound("coupon"));
    }

    public static ViewRow facts(Visit visit, CouponView coupon) {
        return new ViewRow(visit)
                .id("code", coupon.code())
                .cell("status", Badge.of(visit, standing(coupon, visit.now())))
                .figure("discountAmount", discount(visit, coupon))
                .won("minimumSpend", coupon.minimumSpend())
                .number("uses", coupon.uses())
                .number("maxUses", coupon.maxUses())
                .number("maxUsesPerBuyer", coupon.maxUsesPerBuyer())
                .time("startsAt", coupon.startsAt())
                .time("endsAt", coupon.endsAt());
    }

    private static ViewRow row(Visit visit, CouponView coupon) {
        return facts(visit, coupon).buttons(List.of(visit.action("edit-coupon", "code={}", coupon.code())));
    }

    private static Cell discount(Visit visit, CouponView coupon) {
        if (coupon.type() != CouponView.Type.PERCENT) {
            return Cell.of(visit.won(coupon.value()));
        }
        return Cell.of(coupon.value() + "%")
                .noting(coupon.maxDiscount() == null ? "" : visit.say("coupons.upTo", visit.won(coupon.maxDiscount())));
    }

    private static String standing(CouponView coupon, Instant now) {
        if (!coupon.enabled()) {
            return "DISABLED";
        }
        if (coupon.endsAt() != null && !now.isBefore(coupon.endsAt())) {
            return "ENDED";
        }
        if (coupon.startsAt() != null && now.isBefore(coupon.startsAt())) {
            return "NOT_STARTED";
        }
        return coupon.maxUses() != null && coupon.uses() >= coupon.maxUses() ? "USED_UP" : "ENABLED";
    }
}
