package dev.hanbeon.payment.comparison;

import dev.hanbeon.payment.gateway.ChargeState;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayTransaction;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lost.LostCharges;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.platform.restore.RestoreMark;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds our money entry for a row of Toss's list. It goes by keys, and never by the row's position, sign or status. */
public record Pairing(Tx tx, Gateway gateway) {

    /** Reads in a few round trips what the other methods need for ordinary rows. */
    void prefetch(List<GatewayTransaction> rows) {
        List<Key> entryKeys = new ArrayList<>();
        rows.forEach(row -> attemptOf(row).ifPresent(attempt -> entryKeys.add(chargeKey(attempt))));
        tx.getAll(MoneyEntry.TYPE, entryKeys);

        List<Key> paymentKeys = new ArrayList<>();
        for (GatewayTransaction row : rows) {
            attemptOf(row)
                    .filter(attempt -> chargeByKey(attempt, row).isEmpty())
                    .ifPresent(attempt -> {
                        entryKeys.add(MoneyEntry.keyOfRefund(attempt.orderId(), row.transactionKey()));
                        paymentKeys.add(Payment.keyOf(attempt.orderId()));
                    });
        }
        Collection<MoneyEntry> entries = tx.getAll(MoneyEntry.TYPE, entryKeys).values();
        tx.getAll(Payment.TYPE, paymentKeys);
        tx.getAll(ListedMark.TYPE, entries.stream().map(ListedMark::keyOf).toList());
    }

    public Optional<MoneyEntry> find(GatewayTransaction row) {
        return attemptOf(row)
                .flatMap(attempt -> chargeByKey(attempt, row)
                        .or(() -> refund(attempt, row.transactionKey()))
                        .or(() -> withoutKey(attempt, row)));
    }

    boolean wasListed(MoneyEntry entry) {
        return tx.get(ListedMark.TYPE, ListedMark.keyOf(entry)).isPresent();
    }

    /** Empty if nothing tells a charge from the refund of all of it: Toss's list may give both the same status and sign. */
    Optional<MoneyEntry.Kind> kindOf(GatewayTransaction row) {
        Optional<MoneyEntry> entry = find(row);
        if (entry.isPresent()) {
            return entry.map(MoneyEntry::kind);
        }
        if (row.amount().signum() > 0 && gateway.stateOf(row.status()) == ChargeState.CHARGED) {
            return Optional.of(MoneyEntry.Kind.CHARGE);
        }
        boolean chargeIsKnown = attemptOf(row)
                .flatMap(attempt -> tx.get(MoneyEntry.TYPE, chargeKey(attempt)))
                .isPresent();
        return row.amount().signum() < 0 || chargeIsKnown ? Optional.of(MoneyEntry.Kind.REFUND) : Optional.empty();
    }

    /** Like {@link #find}, and notes that the entry has been listed. */
    Optional<MoneyEntry> pair(GatewayTransaction row) {
        Optional<MoneyEntry> entry = find(row);
        entry.map(found -> ListedMark.of(found, row))
                .filter(listing -> !tx.get(ListedMark.TYPE, listing.key()).equals(Optional.of(listing)))
                .ifPresent(tx::put);
        return entry;
    }

    /**
     * Order ids cannot be guessed, so one that we do not know is another system's, or another stage's. A lost charge has
     * a ledger of its own, and no money entries either.
     */
    public boolean isForeign(GatewayTransaction row) {
        return attemptOf(row)
                        .flatMap(attempt -> Payment.find(tx, attempt.orderId()))
                        .isEmpty()
                || LostCharges.lists(tx, row);
    }

    /** Returns whether a restore has lost this row's order or confirm, so that it is in the ledger of lost charges. */
    boolean noteIfLost(GatewayTransaction row) {
        return RestoreMark.find(tx).isPresent()
                && gateway.stateOf(row.status()) != ChargeState.FAILED
                && repairable(row).isEmpty()
                && LostCharges.noteListed(tx, row);
    }

    /** Toss may list a refusal, and whatever has happened to a virtual account. */
    boolean movedNoMoney(GatewayTransaction row) {
        ChargeState state = gateway.stateOf(row.status());
        return repairable(row)
                .flatMap(attempt -> AccountHistory.find(tx, attempt))
                .map(history -> history.explains(row, state))
                .orElse(state.isUnpaid());
    }

    /** The attempt that a lookup could repair: one that we confirmed, under this very key. */
    public Optional<AttemptId> repairable(GatewayTransaction row) {
        return attemptOf(row)
                .filter(attempt -> Approval.find(tx, attempt.orderId(), attempt.number())
                        .filter(approval -> approval.charge().paymentKey().equals(row.paymentKey()))
                        .isPresent());
    }

    /** Whether a recheck, an approval or a refund is under way that may record this row. */
    public boolean mayYetBeRecorded(GatewayTransaction row) {
        return repairable(row)
                .filter(attempt -> {
                    Payment payment = new RefundLedger(tx, attempt.orderId()).payment();
                    return payment.status() == Payment.Status.APPROVING
                            || !payment.refunds().queue().isEmpty()
                            || Rechecks.isWaiting(tx, attempt.orderId(), attempt.number());
                })
                .isPresent();
    }

    private Optional<MoneyEntry> chargeByKey(AttemptId attempt, GatewayTransaction row) {
        return tx.get(MoneyEntry.TYPE, chargeKey(attempt))
                .filter(charge -> row.transactionKey().equals(charge.transactionKey()));
    }

    private Optional<MoneyEntry> refund(AttemptId attempt, String transactionKey) {
        return tx.get(MoneyEntry.TYPE, MoneyEntry.keyOfRefund(attempt.orderId(), transactionKey));
    }

    /** An entry whose key Toss never showed us takes one row of its amount, and gives it up if that row gets an entry of its own. */
    private Optional<MoneyEntry> withoutKey(AttemptId attempt, GatewayTransaction row) {
        if (repairable(row).isEmpty()) {
            return Optional.empty();
        }
        Optional<MoneyEntry> charge = tx.get(MoneyEntry.TYPE, chargeKey(attempt))
                .filter(entry -> entry.transactionKey() == null && row.amount().signum() > 0);
        return Stream.concat(
                        charge.stream(),
                        refund(attempt, MoneyEntry.unlistedKey(tx, attempt.orderId(), attempt.number())).stream())
                .filter(entry -> entry.attempt() == attempt.number() && entry.isListedAs(row))
                .filter(entry -> tx.get(ListedMark.TYPE, ListedMark.keyOf(entry))
                        .map(ListedMark::transactionKey)
                        .filter(taken -> !taken.equals(row.transactionKey())
                                && refund(attempt, taken).isEmpty())
                        .isEmpty())
                .findFirst();
    }

    private static Optional<AttemptId> attemptOf(GatewayTransaction row) {
        return AttemptId.parse(row.orderId());
    }

    private static Key chargeKey(AttemptId attempt) {
        return MoneyEntry.keyOfCharge(attempt.orderId(), attempt.number());
    }
}
