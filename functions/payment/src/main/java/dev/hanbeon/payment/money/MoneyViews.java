package dev.hanbeon.payment.money;

import dev.hanbeon.contracts.api.payment.MoneyEntryView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.payment.ledger.AttemptId;

/** Money entries as operators see them. */
public final class MoneyViews {
    private MoneyViews() {}

    public static MoneyEntryView of(MoneyEntry entry) {
        return new MoneyEntryView(
                entry.orderId(),
                kind(entry.kind()),
                entry.attempt(),
                new AttemptId(entry.orderId(), entry.attempt()).tossOrderId(),
                entry.refundId(),
                entry.won(),
                entry.taxFreeAmount(),
                entry.transactionKey(),
                entry.at(),
                entry.recordedAt(),
                entry.date(),
                entry.method(),
                entry.receiptUrl(),
                entry.orphan(),
                entry.foreignAmount(),
                entry.orderTaxFreeAmount());
    }

    public static MoneyEntryView.Kind kind(MoneyEntry.Kind kind) {
        return Enums.as(MoneyEntryView.Kind.class, kind);
    }
}
