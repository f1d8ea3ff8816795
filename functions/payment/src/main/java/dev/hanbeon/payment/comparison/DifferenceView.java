package dev.hanbeon.payment.comparison;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.payment.gateway.GatewayTransaction;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Approvals;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.toss.ForeignAmount;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.rows.Tx;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A difference as an operator sees it. Amounts are in won, and never negative.
 *
 * @param foreignAmount if the money was not won, which then counts as 0
 */
record DifferenceView(
        String differenceId,
        LocalDate date,
        Difference.Kind kind,
        Difference.Status status,
        String orderId,
        String tossOrderId,
        @Nullable String paymentKey,
        @Nullable String transactionKey,
        Instant at,
        @Nullable Long tossAmount,
        MoneyEntry.@Nullable Kind tossKind,
        @Nullable String tossStatus,
        @Nullable Long ourAmount,
        MoneyEntry.@Nullable Kind ourKind,
        @Nullable ForeignAmount foreignAmount,
        @Nullable Long tossTaxFreeAmount,
        @Nullable Long ourTaxFreeAmount,
        @Nullable Long paidTwiceAmount,
        Instant foundAt,
        @Nullable Audit acknowledgedBy) {

    static DifferenceView load(Tx tx, Difference difference) {
        GatewayTransaction listed = difference.listed();
        return listed == null
                ? ofEntry(tx, difference, requireNonNull(difference.entry()))
                : ofListed(tx, difference, listed);
    }

    private static DifferenceView ofListed(Tx tx, Difference difference, GatewayTransaction listed) {
        MoneyEntry entry = difference.entry();
        String currency = listed.currency();
        return new DifferenceView(
                difference.differenceId(),
                difference.date(),
                difference.kind(),
                difference.status(),
                AttemptId.parse(listed.orderId()).orElseThrow().orderId(),
                listed.orderId(),
                listed.paymentKey(),
                listed.transactionKey(),
                listed.at(),
                currency == null ? listed.amount().abs().longValue() : 0,
                new Pairing(tx).kindOf(listed).orElse(null),
                listed.status(),
                entry == null ? null : entry.won(),
                entry == null ? null : entry.kind(),
                currency == null
                        ? null
                        : new ForeignAmount(currency, listed.amount().abs()),
                null,
                null,
                null,
                difference.foundAt(),
                difference.acknowledgedBy());
    }

    private static DifferenceView ofEntry(Tx tx, Difference difference, MoneyEntry entry) {
        boolean atToss = difference.kind() != Difference.Kind.MISSING_AT_TOSS;
        boolean aboutTax = difference.kind() == Difference.Kind.TAX_FREE_DIFFERS;
        return new DifferenceView(
                difference.differenceId(),
                difference.date(),
                difference.kind(),
                difference.status(),
                entry.orderId(),
                new AttemptId(entry.orderId(), entry.attempt()).tossOrderId(),
                Approvals.find(tx, entry.orderId(), entry.attempt())
                        .map(approval -> approval.charge().paymentKey())
                        .orElse(null),
                entry.transactionKey(),
                entry.at(),
                atToss ? entry.won() : null,
                atToss ? entry.kind() : null,
                null,
                entry.won(),
                entry.kind(),
                entry.foreignAmount(),
                aboutTax ? entry.taxFreeAmount() : null,
                aboutTax ? entry.orderTaxFreeAmount() : null,
                difference.kind() == Difference.Kind.PAID_TWICE && entry.currency() == null
                        ? Difference.paidTwice(tx, entry)
                        : null,
                difference.foundAt(),
                difference.acknowledgedBy());
    }
}
