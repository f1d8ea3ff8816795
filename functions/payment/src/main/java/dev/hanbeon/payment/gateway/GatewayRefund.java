package dev.hanbeon.payment.gateway;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A refund as the gateway shows it, whether we asked for it or someone made it in the gateway's console.
 *
 * @param refundId of the refund of ours that it names, if it names one
 */
public record GatewayRefund(
        String transactionKey,
        long amount,
        long taxFreeAmount,
        @Nullable String refundId,
        @Nullable Instant at,
        State state) {
    /** Stands for the transaction key of money that the gateway shows as refunded without listing the refund. */
    public static final String UNLISTED = "unlisted";

    /** Only a refund to a foreign wallet can be pending, or fail afterwards. */
    public enum State {
        DONE,
        PENDING,
        FAILED
    }

    public static GatewayRefund unlisted(String key, long amount) {
        return new GatewayRefund(key, amount, 0, null, null, State.DONE);
    }

    /** Whether this is {@link #UNLISTED}, alone or with an attempt's number after it. */
    public static boolean standsForUnlisted(String transactionKey) {
        return transactionKey.equals(UNLISTED) || transactionKey.startsWith(UNLISTED + "-");
    }

    public static long sum(List<GatewayRefund> refunds) {
        return refunds.stream().mapToLong(GatewayRefund::amount).sum();
    }

    public boolean isDone() {
        return state == State.DONE;
    }

    public boolean isUnlisted() {
        return standsForUnlisted(transactionKey);
    }

    /**
     * Part of a charge. Without one, a refund is of everything that is left.
     *
     * @param expectedBalance the gateway refuses the refund if its balance differs, so a repeat under a new key cannot pay
     *     twice
     */
    public record Portion(long amount, long taxFreeAmount, long expectedBalance) {}
}
