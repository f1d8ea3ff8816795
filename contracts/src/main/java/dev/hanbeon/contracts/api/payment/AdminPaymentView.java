package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A payment that was closed before it became payable has an {@code amount} of 0 and no {@code buyerId}. */
public record AdminPaymentView(
        String orderId,
        PaymentStatus status,
        long amount,
        long refundedAmount,
        @Nullable Instant payBy,
        @Nullable Instant approvedAt,
        @Nullable String method,
        @Nullable String receiptUrl,
        @Nullable String buyerId,
        long balance,
        long attemptsOpened,
        long declines,
        @Nullable Ending ending,
        @Nullable ApprovalView approval,
        List<ApprovalView> attempts,
        List<RefundView> refunds,
        List<MoneyEntryView> money,
        List<PaymentActionView> actions,
        long taxFreeAmount,
        @Nullable Long tossTaxFreeAmount,
        @Nullable Long disputedAmount,
        List<RecheckView> rechecks) {
    public enum Ending {
        DECLINED,
        EXPIRED,
        CLOSED,
        UNRECOGNIZED
    }
}
