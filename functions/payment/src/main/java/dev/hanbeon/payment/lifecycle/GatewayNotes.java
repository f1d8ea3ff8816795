package dev.hanbeon.payment.lifecycle;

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
public record GatewayNotes(
        Map<Integer, Long> taxFree,
        boolean wholeOnly,
        @Nullable Instant lastCancelAt,
        Map<String, Long> paidTwice) {
    static final GatewayNotes NONE = new GatewayNotes(Map.of(), false, null, Map.of());

    public GatewayNotes withTaxFree(int attempt, long amount) {
        return new GatewayNotes(plus(taxFree, attempt, amount), wholeOnly, lastCancelAt, paidTwice);
    }

    public GatewayNotes withWholeOnly(boolean only) {
        return new GatewayNotes(taxFree, only, lastCancelAt, paidTwice);
    }

    public GatewayNotes withCancelAt(Instant at) {
        return new GatewayNotes(taxFree, wholeOnly, at, paidTwice);
    }

    public GatewayNotes withPaidTwice(String transactionKey, long amount) {
        return new GatewayNotes(taxFree, wholeOnly, lastCancelAt, plus(paidTwice, transactionKey, amount));
    }

    private static <K extends Comparable<K>> Map<K, Long> plus(Map<K, Long> before, K key, long value) {
        Map<K, Long> all = new TreeMap<>(before);
        all.put(key, value);
        return all;
    }
}
