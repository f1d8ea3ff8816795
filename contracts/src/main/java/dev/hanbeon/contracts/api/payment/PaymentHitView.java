package dev.hanbeon.contracts.api.payment;

import org.jspecify.annotations.Nullable;

/** An attempt and its payment. */
public record PaymentHitView(
        String orderId,
        String tossOrderId,
        String buyerId,
        PaymentStatus status,
        long amount,
        long refundedAmount,
        @Nullable ApprovalView approval) {}
