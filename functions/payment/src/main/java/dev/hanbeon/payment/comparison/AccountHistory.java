package dev.hanbeon.payment.comparison;

import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.payment.gateway.ChargeState;
import dev.hanbeon.payment.gateway.GatewayTransaction;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.lifecycle.VirtualAccount;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.platform.rows.Tx;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Explains the rows of a virtual account that have no money entry: its issue, its closing, and the deposits that a bank
 * took back, with their reversals. An account holds one deposit or none, so a later lookup that agrees with our entries
 * accounts for every such row, whichever of them we saw.
 *
 * @param voided the attempt, if it ended with nothing in its account
 */
record AccountHistory(
        Tx tx,
        AttemptId attempt,
        Approval approval,
        @Nullable FailedAttempt voided,
        @Nullable MoneyEntry booked) {
    /** Empty unless this confirmed attempt is known to be a virtual account. */
    static Optional<AccountHistory> find(Tx tx, AttemptId attempt) {
        Approval approval =
                Approval.find(tx, attempt.orderId(), attempt.number()).orElseThrow();
        FailedAttempt voided = FailedAttempt.find(tx, attempt.orderId(), attempt.number())
                .filter(FailedAttempt::wasVoided)
                .orElse(null);
        MoneyEntry booked =
                MoneyEntry.findCharge(tx, attempt.orderId(), attempt.number()).orElse(null);
        boolean known = approval.account() != null
                || voided != null
                || (booked != null && booked.paymentMethod() == PaymentMethod.VIRTUAL_ACCOUNT);
        return known ? Optional.of(new AccountHistory(tx, attempt, approval, voided, booked)) : Optional.empty();
    }

    boolean explains(GatewayTransaction row, ChargeState state) {
        if (row.amount().signum() == 0
                || (state.isUnpaid() && (booked == null || row.at().isBefore(booked.at())))) {
            return true;
        }
        if (voided != null
                && booked == null
                && (state == ChargeState.REVERSED || row.at().isBefore(voided.at()))) {
            return true;
        }
        return row.isFor(null, approval.charge().amount())
                && agreedAt().filter(row.at()::isBefore).isPresent();
    }

    /** When the last lookup began that showed what our entries hold. */
    private Optional<Instant> agreedAt() {
        if (!approval.entry().isSettled()) {
            return Optional.ofNullable(approval.account()).map(VirtualAccount::unpaidAt);
        }
        return tx.get(Recheck.TYPE, Recheck.keyOf(attempt.orderId(), attempt.number()))
                .filter(recheck -> recheck.isAnswered(tx.now()))
                .map(Recheck::askedAt);
    }
}
