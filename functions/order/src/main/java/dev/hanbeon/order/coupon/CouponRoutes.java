package dev.hanbeon.order.coupon;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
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
import java.util.Objects;
import java.util.Optional;

/** The operators' side of coupons. */
public final class CouponRoutes {
    private static final long MAX_USES = 1_000_000_000;

    record View(
            String code,
            @JsonUnwrapped CouponTerms terms,
            long uses,
            long version,
            Instant createdAt,
            Audit updatedBy) {}

    private record Edit(CouponTerms terms, ExpectedVersion expected) {}

    private CouponRoutes() {}

    public static Response put(Ports ports, Request request) {
        String code = codeOf(request);
        Edit edit = request.body(body -> new Edit(readTerms(body), ExpectedVersion.read(body)));
        Coupon saved = ports.transact(tx -> {
            Optional<Coupon> before = tx.get(Coupon.TYPE, Coupon.keyOf(code));
            long version = edit.expected()
                    .next(
                            before.map(Coupon::currentVersion).orElse(0L),
                            before.map(Coupon::terms).equals(Optional.of(edit.terms())));
            Instant createdAt = before.map(Coupon::createdAt).orElse(tx.now());
            Coupon coupon = new Coupon(code, edit.terms(), version, createdAt, Audit.of(request, tx.now()));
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
        Paging paging = Paging.of(request);
        return Paging.reply(ports.rows()
                .work(Coupon.TYPE, Coupon.KIND, List.of(Coupon.LISTED), paging.limit(), paging.next())
                .map(coupon -> view(ports, coupon)));
    }

    private static String codeOf(Request request) {
        return Coupon.normalize(request.path("code", Coupon.CODE));
    }

    private static CouponTerms readTerms(Fields body) {
        CouponTerms.Type type = body.choice("type", CouponTerms.Type.class);
        boolean percent = type == CouponTerms.Type.PERCENT;
        if (!percent && body.has("maxDiscount")) {
            throw body.invalid("maxDiscount", "is only for a PERCENT coupon");
        }
        Instant startsAt = body.optionalTime("startsAt");
        Instant endsAt = body.optionalTime("endsAt");
        if (startsAt != null && endsAt != null && !endsAt.isAfter(startsAt)) {
            throw body.invalid("endsAt", "must be after startsAt");
        }
        return new CouponTerms(
                type,
                body.integer("value", 1, percent ? 100 : Limits.MAX_WON),
                body.optionalInteger("maxDiscount", 1, Limits.MAX_WON),
                Objects.requireNonNullElse(body.optionalInteger("minimumSpend", 0, Limits.MAX_WON), 0L),
                startsAt,
                endsAt,
                body.optionalInteger("maxUses", 1, MAX_USES),
                body.optionalInteger("maxUsesPerBuyer", 1, MAX_USES),
                body.flag("enabled", true));
    }

    private static View view(Ports ports, Coupon coupon) {
        long uses = ports.store().getAll(CouponCounter.keysOf(coupon.code())).values().stream()
                .mapToLong(row -> CouponCounter.TYPE.decode(row).uses())
                .sum();
        return new View(
                coupon.code(), coupon.terms(), uses, coupon.currentVersion(), coupon.createdAt(), coupon.updatedBy());
    }
}
