package dev.hanbeon.order.coupon;

import dev.hanbeon.contracts.api.order.CouponRequest;
import dev.hanbeon.contracts.api.order.CouponView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.order.pricing.Limits;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.ExpectedVersion;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import java.time.Instant;
import java.util.List;
import java.util.Optional;

/** The operators' side of coupons. */
public final class CouponRoutes {
    private static final long MAX_USES = 1_000_000_000;

    private CouponRoutes() {}

    public static Response put(Ports ports, Request request) {
        String code = codeOf(request);
        CouponRequest asked = request.body(CouponRoutes::read);
        CouponTerms terms = CouponTerms.of(asked);
        Coupon saved = ports.transact(tx -> {
            Optional<Coupon> before = tx.get(Coupon.TYPE, Coupon.keyOf(code));
            long version = ExpectedVersion.next(
                    asked.expectedVersion(),
                    before.map(Coupon::currentVersion).orElse(0L),
                    before.map(Coupon::terms).equals(Optional.of(terms)));
            Instant createdAt = before.map(Coupon::createdAt).orElse(tx.now());
            Coupon coupon = new Coupon(code, terms, version, createdAt, Audit.of(request, tx.now()));
            tx.put(coupon);
            return coupon;
        });
        return Response.ok(view(ports, saved));
    }

    public static Response one(Ports ports, Request request) {
        Coupon coupon = ports.rows()
                .get(Coupon.TYPE, Coupon.keyOf(codeOf(request)))
                .orElseThrow(() -> Problem.notFound("coupon"));
        return Response.ok(view(ports, coupon));
    }

    public static Response list(Ports ports, Request request) {
        return Response.ok(Paging.of(request)
                .work(ports, Coupon.TYPE, Coupon.KIND, List.of(Coupon.LISTED))
                .map(coupon -> view(ports, coupon)));
    }

    private static String codeOf(Request request) {
        return Coupon.normalize(request.path("code", Coupon.CODE));
    }

    private static CouponRequest read(Fields body) {
        CouponView.Type type = body.choice("type", CouponView.Type.class);
        boolean percent = type == CouponView.Type.PERCENT;
        if (!percent && body.has("maxDiscount")) {
            throw body.invalid("maxDiscount", "is only for a PERCENT coupon");
        }
        Instant startsAt = body.optionalTime("startsAt");
        Instant endsAt = body.optionalTime("endsAt");
        if (startsAt != null && endsAt != null && !endsAt.isAfter(startsAt)) {
            throw body.invalid("endsAt", "must be after startsAt");
        }
        return new CouponRequest(
                type,
                body.integer("value", 1, percent ? 100 : Limits.MAX_WON),
                body.optionalInteger("maxDiscount", 1, Limits.MAX_WON),
                body.optionalInteger("minimumSpend", 0, Limits.MAX_WON),
                startsAt,
                endsAt,
                body.optionalInteger("maxUses", 1, MAX_USES),
                body.optionalInteger("maxUsesPerBuyer", 1, MAX_USES),
                body.flag("enabled", true),
                ExpectedVersion.read(body));
    }

    private static CouponView view(Ports ports, Coupon coupon) {
        long uses = ports.store().getAll(CouponCounter.keysOf(coupon.code())).values().stream()
                .mapToLong(row -> CouponCounter.TYPE.decode(row).uses())
                .sum();
        CouponTerms terms = coupon.terms();
        return new CouponView(
                coupon.code(),
                Enums.as(CouponView.Type.class, terms.type()),
                terms.value(),
                terms.maxDiscount(),
                terms.minimumSpend(),
                terms.startsAt(),
                terms.endsAt(),
                terms.maxUses(),
                terms.maxUsesPerBuyer(),
                terms.enabled(),
                uses,
                coupon.currentVersion(),
                coupon.createdAt(),
                coupon.updatedBy().view());
    }
}
