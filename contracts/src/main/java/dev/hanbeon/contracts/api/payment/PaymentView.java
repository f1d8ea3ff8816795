package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * @param methodName Toss's own word for the method
 * @param receiptUrl an https address, as {@code cashReceiptUrl} is; any other is left out
 * @param canRequestCashReceipt true or absent
 * @param paused whether the shop's pause is what keeps this payment from a new attempt
 * @param lastFailure how the latest confirmed attempt failed, if it did
 */
public record PaymentView(
        String orderId,
        PaymentStatus status,
        long amount,
        long refundedAmount,
        @Nullable Instant payBy,
        @Nullable VirtualAccountView virtualAccount,
        @Nullable Instant approvedAt,
        @Nullable PaymentMethod method,
        @Nullable String methodName,
        @Nullable String easyPayProvider,
        @Nullable String receiptUrl,
        @Nullable String cashReceiptUrl,
        @Nullable CashReceiptView cashReceipt,
        @Nullable Boolean canRequestCashReceipt,
        @Nullable RefundAccountView refundAccount,
        boolean paused,
        @Nullable LastFailure lastFailure) {
    public record LastFailure(String tossOrderId, Code code, String providerCode, Instant at) {}

    public enum Code {
        PAYMENT_DECLINED,
        PROVIDER_MISCONFIGURED,
        UNRECOGNIZED
    }
}
