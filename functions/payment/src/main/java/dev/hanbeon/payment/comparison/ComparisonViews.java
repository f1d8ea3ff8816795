package dev.hanbeon.payment.comparison;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.api.payment.AuditRecordView;
import dev.hanbeon.contracts.api.payment.ComparisonView;
import dev.hanbeon.contracts.api.payment.DifferenceView;
import dev.hanbeon.contracts.api.payment.DifferenceViewBuilder;
import dev.hanbeon.contracts.api.payment.ForeignAmount;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayTransaction;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.rows.Tx;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Days and their differences as operators see them. Amounts are in won, and never negative. */
final class ComparisonViews {
    private ComparisonViews() {}

    static ComparisonView of(Comparison day, @Nullable List<AuditRecordView> history) {
        Comparison.RunCounts read = day.tally();
        Comparison.Counts found = day.differences();
        return new ComparisonView(
                day.date(),
                Enums.as(ComparisonView.Status.class, day.status()),
                day.position().run(),
                Enums.as(ComparisonView.Phase.class, day.position().phase()),
                read.transactions(),
                read.foreign(),
                read.entries(),
                read.paidAnotherWay(),
                new ComparisonView.Counts(found.pending(), found.open(), found.resolved(), found.acknowledged()),
                day.since(),
                day.nextAt(),
                day.finishedAt(),
                day.lastError(),
                history,
                day.isEmpty() ? Boolean.TRUE : null);
    }

    static DifferenceView load(Tx tx, Gateway gateway, Difference difference) {
        DifferenceViewBuilder view = DifferenceViewBuilder.builder()
                .differenceId(difference.differenceId())
                .date(difference.date())
                .kind(Enums.as(DifferenceView.Kind.class, difference.kind()))
                .status(Enums.as(DifferenceView.Status.class, difference.status()))
                .foundAt(difference.foundAt())
                .acknowledgedBy(Optional.ofNullable(difference.acknowledgedBy())
                        .map(Audit::view)
                        .orElse(null));
        MoneyEntry entry = difference.entry();
        if (entry != null) {
            view.ourAmount(entry.won()).ourKind(entry.kind().view());
        }
        GatewayTransaction listed = difference.listed();
        if (listed != null && difference.kind().isOfSettlement()) {
            // Unlike a transaction, a settlement has a sign that tells its kind, and no status.
            MoneyEntry.Kind kind = listed.amount().signum() < 0 ? MoneyEntry.Kind.REFUND : MoneyEntry.Kind.CHARGE;
            return DifferenceViewBuilder.builder(ofListed(view, new Pairing(tx, gateway), listed))
                    .tossKind(kind.view())
                    .tossStatus(null)
                    .build();
        }
        return listed == null
                ? ofEntry(view, tx, difference.kind(), requireNonNull(entry))
                : ofListed(view, new Pairing(tx, gateway), listed);
    }

    private static DifferenceView ofListed(DifferenceViewBuilder view, Pairing pairing, GatewayTransaction listed) {
        String currency = listed.currency();
        BigDecimal amount = listed.amount().abs();
        return view.orderId(AttemptId.parse(listed.orderId()).orElseThrow().orderId())
                .tossOrderId(listed.orderId())
                .paymentKey(listed.paymentKey())
                .transactionKey(listed.transactionKey())
                .at(listed.at())
                .tossAmount(currency == null ? amount.longValue() : 0)
                .tossKind(pairing.kindOf(listed).map(MoneyEntry.Kind::view).orElse(null))
                .tossStatus(listed.status())
                .foreignAmount(currency == null ? null : new ForeignAmount(currency, amount))
                .build();
    }

    private static DifferenceView ofEntry(DifferenceViewBuilder view, Tx tx, Difference.Kind kind, MoneyEntry entry) {
        if (kind != Difference.Kind.MISSING_AT_TOSS && kind != Difference.Kind.NOT_PAID_OUT) {
            view.tossAmount(entry.won()).tossKind(entry.kind().view());
        }
        if (kind == Difference.Kind.TAX_FREE_DIFFERS) {
            view.tossTaxFreeAmount(entry.taxFreeAmount()).ourTaxFreeAmount(entry.orderTaxFreeAmount());
        }
        if (kind == Difference.Kind.PAID_TWICE && entry.currency() == null) {
            view.paidTwiceAmount(Difference.paidTwice(tx, entry));
        }
        return view.orderId(entry.orderId())
                .tossOrderId(new AttemptId(entry.orderId(), entry.attempt()).tossOrderId())
                .paymentKey(Approval.find(tx, entry.orderId(), entry.attempt())
                        .map(approval -> approval.charge().paymentKey())
                        .orElse(null))
                .transactionKey(entry.transactionKey())
                .at(entry.at())
                .foreignAmount(entry.foreignAmount())
                .build();
    }
}
