package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** Money that moved. {@code amount} is always won, so it is 0 where there is a {@code foreignAmount}. */
public record MoneyEntryView(
        String orderId,
        Kind kind,
        int attempt,
        String tossOrderId,
        @Nullable String refundId,
        long amount,
        long taxFreeAmount,
        @Nullable String transactionKey,
        Instant at,
        Instant recordedAt,
        LocalDate date,
        @Nullable PaymentMethod method,
        @Nullable String methodName,
        @Nullable String easyPayProvider,
        @Nullable String receiptUrl,
        @Nullable String cashReceiptUrl,
        boolean orphan,
        @Nullable ForeignAmount foreignAmount,
        @Nullable Long orderTaxFreeAmount,
        @Nullable Transit transit) {
    /** Of the refund of a deposit that Toss has accepted, and the buyer does not have. */
    public enum Transit {
        UNDER_WAY,
        RETURNED,
        UNRECOGNIZED
    }

    public enum Kind {
        CHARGE,
        REFUND,
        UNRECOGNIZED
    }
}
