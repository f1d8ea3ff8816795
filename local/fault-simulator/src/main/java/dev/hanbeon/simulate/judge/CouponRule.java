package dev.hanbeon.simulate.judge;

import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** P3 for coupons: at every commit, the uses that are counted are the orders that stand, and keep within the limits. */
final class CouponRule extends Rule {
    private record Placement(Instant askedAt, Instant committedAt) {}

    private final List<Placement> placements = new ArrayList<>();

    CouponRule(Bench bench) {
        super(bench);
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        changes.forEach(this::changed);
        by.serves(PriceRule.BY_BUYER, PriceRule.BY_SHOP)
                .filter(ask -> changes.stream().anyMatch(change -> change.inserts("order")))
                .ifPresent(this::checkLimits);
    }

    @Override
    public void changed(Change change) {
        StoredRow row = change.after();
        if (row.is("order")) {
            row.at("purchase", "couponCodes")
                    .forEach(code -> checkCounts(
                            code.asText(), row.optional("purchase", "buyerId").asText("")));
        } else if (row.is("coupon-tally") || row.is("buyer-tally")) {
            checkCounts(row.text("code"), row.optional("buyerId").asText(""));
        }
    }

    /** An order may get the terms from before an edit, and so may another that races it. */
    private void checkLimits(ApiRequest ask) {
        placements.add(new Placement(ask.at(), evidence.now()));
        Instant from = placements.stream()
                .filter(rival -> !rival.committedAt().isBefore(ask.at()))
                .map(Placement::askedAt)
                .min(Comparator.naturalOrder())
                .orElseThrow();
        for (String code : Coupons.codesOf(ask)) {
            long uses = standing(code).count();
            String buyerId = ask.body().path("buyerId").asText(ask.principal());
            long ofBuyer = standing(code, buyerId);
            require(
                    evidence.since(from, code, "coupon")
                            .anyMatch(coupon ->
                                    uses <= coupon.optional("terms", "maxUses").asLong(uses)
                                            && ofBuyer
                                                    <= coupon.optional("terms", "maxUsesPerBuyer")
                                                            .asLong(ofBuyer)),
                    Check.COUPON_LIMIT,
                    () -> code + " is on " + uses + " orders, " + ofBuyer + " of them " + buyerId + "'s");
        }
    }

    private void checkCounts(String code, String buyerId) {
        long counted = rows().all("coupon-tally").stream()
                .filter(tally -> tally.text("code").equals(code))
                .mapToLong(tally -> tally.number("uses"))
                .sum();
        compare(code, standing(code).count(), counted);
        compare(
                code + " of " + buyerId,
                standing(code, buyerId),
                rows().one(code + "#" + buyerId, "buyer-tally")
                        .map(tally -> tally.number("uses"))
                        .orElse(0L));
    }

    private void compare(String what, long standing, long counted) {
        require(
                standing == counted,
                Check.COUPON_COUNTED,
                () -> what + " is on " + standing + " orders, and counts " + counted);
    }

    private long standing(String code, String buyerId) {
        return standing(code)
                .filter(order ->
                        order.optional("purchase", "buyerId").asText("").equals(buyerId))
                .count();
    }

    private Stream<StoredRow> standing(String code) {
        return rows().all("order").stream()
                .filter(order -> !order.status().equals("CANCELLED")
                        && order.at("purchase", "couponCodes")
                                .valueStream()
                                .anyMatch(used -> used.asText().equals(code)));
    }
}
