package dev.hanbeon.contracts.events;

import org.jspecify.annotations.Nullable;

/**
 * A refund settled. An unknown outcome is never announced.
 *
 * @param amount what was paid back or, unless it succeeded, what was to be
 * @param taxFreeAmount the part of {@code amount} that is free of VAT
 * @param balance what is left of the charge that this refund belongs to; for an orphan, that is not the order's charge
 * @param overpaid set only after a restore: by how much all the order's refunds exceed its charge in Payment's books
 */
public record PaymentRefunded(
        String orderId,
        String refundId,
        RefundOrigin origin,
        Status status,
        @Nullable String failureCode,
        long amount,
        long taxFreeAmount,
        long balance,
        @Nullable Long overpaid)
        implements Event {
    /** The id of the refund of whatever remains of the order's charge. */
    public static final String FULL = "full";

    public enum Status {
        SUCCEEDED,
        FAILED,
        /** An operator gave up a failed partial refund, so nothing is owed for it. */
        WITHDRAWN
    }

    /** Whether the order's own charge has all gone back. */
    public boolean leavesNoBalance() {
        return status == Status.SUCCEEDED && origin != RefundOrigin.ORPHAN && balance == 0;
    }
}
