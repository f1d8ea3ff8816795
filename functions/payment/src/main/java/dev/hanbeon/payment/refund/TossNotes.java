package dev.hanbeon.payment.refund;

import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What Toss has shown of an order's charges that its refunds must heed. The usual order has none of it.
 *
 * @param taxFree by attempt, the tax-free part of a charge where Toss's figure is not the order's
 * @param wholeOnly whether Toss cancels the order's own charge only whole
 * @param lastCancelAt when the latest cancel was recorded, which is after Toss made it
 * @param paidTwice by a cancel's transaction key, how much of it had been paid another way already
 */
public record TossNotes(
        Map<Integer, Long> taxFree,
        boolean wholeOnly,
        @Nullable Instant lastCancelAt,
        Map<String, Long> paidTwice) {
    static final TossNotes NONE = new TossNotes(Map.of(), false, null, Map.of());

    TossNotes withTaxFree(int attempt, long amount) {
        return new TossNotes(plus(taxFree, attempt, amount), wholeOnly, lastCancelAt, paidTwice);
    }

    TossNotes withWholeOnly(boolean only) {
        return new TossNotes(taxFree, only, lastCancelAt, paidTwice);
    }

    TossNotes withCancelAt(Instant at) {
        return new TossNotes(taxFree, wholeOnly, at, paidTwice);
    }

    TossNotes withPaidTwice(String transactionKey, long amount) {
        return new TossNotes(taxFree, wholeOnly, lastCancelAt, plus(paidTwice, transactionKey, amount));
    }

    private static <K extends Comparable<K>> Map<K, Long> plus(Map<K, Long> before, K key, long value) {
        Map<K, Long> all = new TreeMap<>(before);
        all.put(key, value);
        return all;
    }
}
