package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * @param keptAmount what the shop keeps of the payment, which is what the receipt should stand at
 * @param tossOrderId the order id under which Toss's console shows the receipt
 * @param since when its open work began
 */
public record AdminCashReceiptView(
        String orderId,
        CashReceiptView receipt,
        Progress progress,
        long keptAmount,
        String tossOrderId,
        @Nullable String receiptKey,
        @Nullable Instant since,
        @Nullable Instant nextAt,
        @Nullable String lastError) {
    public enum Progress {
        SETTLED,
        WORKING,
        NEEDS_OPERATOR,
        UNRECOGNIZED
    }
}
