package dev.hanbeon.payment.admin;

import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.toss.ForeignAmount;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A money entry as operators see it. {@code amount} is always won, so a program may add it up.
 *
 * @param foreignAmount if the money was not won; {@code amount} is then 0
 */
record MoneyView(
        String orderId,
        MoneyEntry.Kind kind,
        int attempt,
        String tossOrderId,
        @Nullable String refundId,
        long amount,
        @Nullable ForeignAmount foreignAmount,
        long taxFreeAmount,
        @Nullable Long orderTaxFreeAmount,
        @Nullable String transactionKey,
        Instant at,
        Instant recordedAt,
        LocalDate date,
        @Nullable String method,
        @Nullable String receiptUrl,
        boolean orphan) {

    static MoneyView of(MoneyEntry entry) {
        return new MoneyView(
                entry.orderId(),
                entry.kind(),
                entry.attempt(),
                new AttemptId(entry.orderId(), entry.attempt()).tossOrderId(),
                entry.refundId(),
                entry.won(),
                entry.foreignAmount(),
                entry.taxFreeAmount(),
                entry.orderTaxFreeAmount(),
                entry.transactionKey(),
                entry.at(),
                entry.recordedAt(),
                entry.date(),
                entry.method(),
                entry.receiptUrl(),
                entry.orphan());
    }
}
