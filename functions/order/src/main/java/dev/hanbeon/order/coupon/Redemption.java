package dev.hanbeon.order.coupon;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.ports.Ids;
import dev.hanbeon.platform.rows.Tx;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Spends an order's coupons, and gives them back, inside the order's own commit. */
public record Redemption(Tx tx, Ids ids, String orderId, String buyerId) {
    public static final int MAX_CODES = 5;

    /** Applies the codes in the order given, each to what the earlier ones left. Returns the whole discount. */
    public long spend(List<String> codes, long subtotal) {
        long left = subtotal;
        for (int i = 0; i < codes.size(); i++) {
            String code = codes.get(i);
            String field = "couponCodes[" + i + "]";
            CouponTerms terms = applicableTerms(code, field, subtotal);
            long discount = terms.discountOn(left);
            if (discount == 0) {
                throw Problem.about(ErrorCode.COUPON_NOT_APPLICABLE, field, "would take nothing off this order");
            }
            countForBuyer(code, field, terms.maxUsesPerBuyer());
            Long maxUses = terms.maxUses();
            CouponCounter counter = maxUses == null
                    ? CouponCounter.read(tx, code, (int) ids.below(CouponCounter.SHARDS))
                    : counterWithRoom(code, field, maxUses);
            // Of two orders that race for a counter's last use one commits; the other counts again.
            tx.put(counter.plus(1));
            tx.put(new CouponUse(orderId, code, buyerId, counter.shard(), discount, null));
            left -= discount;
        }
        return subtotal - left;
    }

    public static void giveBack(Tx tx, String orderId, List<String> codes) {
        for (String code : codes) {
            CouponUse use =
                    tx.get(CouponUse.TYPE, CouponUse.keyOf(orderId, code)).orElseThrow();
            // A rival cancellation may have committed since the order was read. This round will then be repeated.
            if (use.returnedAt() == null) {
                tx.put(use.withReturnedAt(tx.now()));
                tx.put(CouponCounter.read(tx, code, use.shard()).plus(-1));
                tx.put(BuyerCounter.read(tx, code, use.buyerId()).plus(-1));
            }
        }
    }

    /** Moves an order's uses to another buyer. A counter's key names its buyer, so one that is left empty is removed. */
    public static void handOver(Tx tx, String orderId, List<String> codes, String toBuyerId) {
        for (String code : codes) {
            CouponUse use =
                    tx.get(CouponUse.TYPE, CouponUse.keyOf(orderId, code)).orElseThrow();
            if (use.buyerId().equals(toBuyerId)) {
                // A rival has committed since the order was read. This round will be repeated.
                continue;
            }
            tx.put(use.withBuyerId(toBuyerId));
            BuyerCounter left = BuyerCounter.read(tx, code, use.buyerId());
            if (use.returnedAt() == null) {
                left = left.plus(-1);
                tx.put(BuyerCounter.read(tx, code, toBuyerId).plus(1));
            }
            if (left.uses() == 0) {
                tx.delete(left.key());
            } else {
                tx.put(left);
            }
        }
    }

    private CouponTerms applicableTerms(String code, String field, long subtotal) {
        CouponTerms terms = tx.get(Coupon.TYPE, Coupon.keyOf(code))
                .orElseThrow(() -> Problem.about(ErrorCode.UNKNOWN_COUPON, field, "is not a coupon"))
                .terms();
        if (!terms.isActive(tx.now())) {
            throw Problem.about(ErrorCode.COUPON_NOT_ACTIVE, field, "is disabled or outside its period");
        }
        if (subtotal < terms.minimumSpend()) {
            throw Problem.about(
                    ErrorCode.COUPON_NOT_APPLICABLE,
                    field,
                    "needs an order of at least " + terms.minimumSpend() + " won");
        }
        return terms;
    }

    private void countForBuyer(String code, String field, @Nullable Long maxUses) {
        BuyerCounter counter = BuyerCounter.read(tx, code, buyerId);
        if (maxUses != null && counter.uses() >= maxUses) {
            throw Problem.about(ErrorCode.COUPON_ALREADY_USED, field, "was used by this buyer as often as it allows");
        }
        // Settles the race between two orders of one buyer.
        tx.put(counter.plus(1));
    }

    /** While no counter passes its part of the limit, their sum cannot pass the limit, whoever else is committing. */
    private CouponCounter counterWithRoom(String code, String field, long maxUses) {
        tx.getAll(CouponCounter.TYPE, CouponCounter.keysOf(code));
        List<CouponCounter> counters = IntStream.range(0, CouponCounter.SHARDS)
                .mapToObj(shard -> CouponCounter.read(tx, code, shard))
                .toList();
        if (counters.stream().mapToLong(CouponCounter::uses).sum() >= maxUses) {
            throw Problem.about(ErrorCode.COUPON_EXHAUSTED, field, "has no uses left");
        }
        List<CouponCounter> open = counters.stream()
                .filter(counter -> counter.roomUnder(maxUses) > 0)
                .toList();
        if (counters.stream().anyMatch(counter -> counter.roomUnder(maxUses) < 0)) {
            // An edit left a counter above its part, so orders on two other counters could together pass the limit.
            open.forEach(counter -> tx.guard(counter.key()));
        }
        return open.get((int) ids.below(open.size()));
    }
}
