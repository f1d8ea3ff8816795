package dev.hanbeon.payment.approval;

import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.ApprovalViewBuilder;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.payment.deposit.DepositViews;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.rows.Tx;
import java.util.Optional;

/** Approvals as operators see them. */
public final class ApprovalViews {
    private ApprovalViews() {}

    public static Optional<ApprovalView> find(Tx tx, AttemptId attempt) {
        return Payment.find(tx, attempt.orderId())
                .filter(payment ->
                        payment.holdsApproval() && payment.confirmed().charge().attempt() == attempt.number())
                .map(payment -> of(tx, payment))
                .or(() -> FailedAttempt.find(tx, attempt.orderId(), attempt.number())
                        .map(failed -> of(tx, failed)));
    }

    public static ApprovalView of(Tx tx, Payment payment) {
        return of(tx, payment.orderId(), payment.confirmed()).build();
    }

    public static ApprovalView of(Tx tx, FailedAttempt failed) {
        return of(tx, failed.orderId(), failed.approval())
                .failureCause(Enums.as(ApprovalView.FailureCause.class, failed.cause()))
                .failureCode(failed.code())
                .failedAt(failed.at())
                .build();
    }

    private static ApprovalViewBuilder of(Tx tx, String orderId, Approval approval) {
        LedgerState entry = approval.entry();
        return ApprovalViewBuilder.builder()
                .orderId(orderId)
                .tossOrderId(approval.charge().tossOrderId(orderId))
                .paymentKey(approval.charge().paymentKey())
                .amount(approval.charge().amount())
                .status(Enums.as(LedgerStatus.class, entry.status()))
                .needsOperator(entry.needsOperator())
                .generation(entry.generation())
                .since(entry.since())
                .nextAt(entry.nextAt())
                .lastCallAt(entry.lastCallAt())
                .deposit(DepositViews.forOperator(tx, approval))
                .lastError(entry.lastError());
    }
}
