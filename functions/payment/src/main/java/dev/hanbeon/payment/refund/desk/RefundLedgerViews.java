package dev.hanbeon.payment.refund.desk;

import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.RefundView;
import dev.hanbeon.contracts.api.payment.RefundViewBuilder;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.platform.rows.Due;
import java.util.Optional;

/** Refunds as operators see them. */
public final class RefundLedgerViews {
    private RefundLedgerViews() {}

    public static RefundView of(Payment payment, Refund refund) {
        LedgerState entry = refund.entry();
        Optional<Refund.Result> result = Optional.ofNullable(refund.result());
        Long amount = result.map(Refund.Result::amount)
                .or(() -> Optional.ofNullable(refund.part()).map(RefundPart::amount))
                .orElse(null);
        Charge charge = refund.charge();
        long owed = RefundLedger.owed(payment, refund, Long.MAX_VALUE).amount();
        boolean owes = entry.status() == LedgerState.Status.FAILED || amount == null;
        return RefundViewBuilder.builder()
                .orderId(refund.orderId())
                .refundId(refund.refundId())
                .origin(refund.origin())
                .tossOrderId(charge.tossOrderId(refund.orderId()))
                .paymentKey(charge.paymentKey())
                .amount(amount == null ? null : charge.inWon(amount))
                .owedAmount(owes ? charge.inWon(owed) : null)
                .foreignAmount(charge.inForeignMoney(amount == null || owes ? owed : amount))
                .status(Enums.as(LedgerStatus.class, entry.status()))
                .needsOperator(entry.needsOperator())
                .queued(refund.queued())
                .bounced(refund.bounced())
                .generation(entry.generation())
                .tries(refund.calls().tries())
                .idempotencyKey(refund.idempotencyKey())
                .since(entry.since())
                .askedAt(refund.askedAt())
                // A success still has a next step until Order has heard of it.
                .nextAt(Optional.ofNullable(refund.due()).map(Due::at).orElse(null))
                .lastCallAt(entry.lastCallAt())
                .lastError(entry.lastError())
                .failureCode(result.map(Refund.Result::failureCode).orElse(null))
                .methodLimit(MethodLimits.metBy(payment, refund))
                .settledAt(result.map(Refund.Result::at).orElse(null))
                .withdrawable(refund.isWithdrawable())
                .failures(refund.allFailures().stream()
                        .map(failure -> new RefundView.Failure(failure.at(), failure.code()))
                        .toList())
                .build();
    }

    static RefundView withHistory(Payment payment, RefundHistory history) {
        return of(payment, history.refund()).withHistory(history.steps());
    }
}
