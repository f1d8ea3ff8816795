package dev.hanbeon.payment.lifecycle;

import dev.hanbeon.payment.gateway.GatewayPayment;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What Toss has shown of an order's charges that its refunds must heed. The usual order has none of it.
 *
 * @param taxFree by attempt, the tax-free part of a charge where Toss's figure is not the order's
 * @param wholeOnly whether Toss refunds the order's own charge only whole
 * @param escrow true or absent, which keeps a card's row small
 * @param refundableUntil when the method of the order's own charge stops taking refunds
 * @param lastCancelAt when the latest refund was recorded, which is after Toss made it
 * @param paidTwice by a refund's transaction key, how much of it had been paid another way already
 * @param recovered what Toss counts as refunded, of transfers that bounced and that it has given back to the shop
 */
@RecordBuilder
public record GatewayNotes(
        Map<Integer, Long> taxFree,
        boolean wholeOnly,
        @Nullable Boolean escrow,
        @Nullable Instant refundableUntil,
        @Nullable Instant lastCancelAt,
        Map<String, Long> paidTwice,
        @Nullable Long recovered)
        implements GatewayNotesBuilder.With {
    static final GatewayNotes NONE = new GatewayNotes(Map.of(), false, null, null, null, Map.of(), null);

    public GatewayNotes withLimitsOf(GatewayPayment shown) {
        return with(b -> b.wholeOnly(shown.wholeOnly())
                .escrow(shown.escrow() ? Boolean.TRUE : null)
                .refundableUntil(shown.refundableUntil()));
    }

    public boolean isInEscrow() {
        return escrow != null;
    }

    public boolean isTooLateToRefund(Instant at) {
        return refundableUntil != null && !at.isBefore(refundableUntil);
    }

    public GatewayNotes withTaxFree(int attempt, long amount) {
        return withTaxFree(plus(taxFree, attempt, amount));
    }

    public GatewayNotes withPaidTwice(String transactionKey, long amount) {
        return withPaidTwice(plus(paidTwice, transactionKey, amount));
    }

    private static <K extends Comparable<K>> Map<K, Long> plus(Map<K, Long> before, K key, long value) {
        Map<K, Long> all = new TreeMap<>(before);
        all.put(key, value);
        return all;
    }
}
