package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

public record PaymentView(
        String orderId,
        PaymentStatus status,
        long amount,
        long refundedAmount,
        @Nullable Instant payBy,
        @Nullable Instant approvedAt,
        @Nullable String method,
        @Nullable String receiptUrl,
        boolean paused,
        @Nullable LastFailure lastFailure) {
    public record LastFailure(String tossOrderId, Code code, String providerCode, Instant at) {}

    public enum Code {
        PAYMENT_DECLINED,
        PROVIDER_MISCONFIGURED,
        UNRECOGNIZED
    }
}
