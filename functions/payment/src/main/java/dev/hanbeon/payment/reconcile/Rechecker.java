package dev.hanbeon.payment.reconcile;

import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.payment.approval.ApprovalReconciler;
import dev.hanbeon.payment.approval.Inquiry;
import dev.hanbeon.payment.approval.Orphans;
import dev.hanbeon.payment.deposit.Deposits;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.ChargeRefunds;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.payment.refund.ShownRefunds;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Answers a {@link Recheck}. It needs no claim: it only adds facts that Toss shows, each under a key of its own. */
public record Rechecker(Gateway gateway) {
    /** @param complete whether Toss has said all that there is to say */
    private record Finding(boolean complete, Recheck.@Nullable Contradiction contradiction) {}

    /**
     * The rows from before the lookup, so that a refund which settles during it is not held against the answer.
     *
     * @param unwanted whether a deposit into this attempt's account would pay for nothing
     */
    private record Question(
            Recheck wish, Payment payment, @Nullable Approval approval, boolean hinted, boolean unwanted) {}

    /** Returns Toss's answer, if it was asked. */
    public Optional<GatewayAnswer> lookUpIfDue(Ports ports, Key key) {
        Recheck due = ports.rows().get(Recheck.TYPE, key).orElse(null);
        if (due == null || due.nextAt() == null || ports.now().isBefore(due.nextAt())) {
            return Optional.empty();
        }
        GatewayClient client = gateway.connect(ports);
        if (!client.hasTime()) {
            return Optional.empty();
        }
        Question question = ports.transact(tx -> begin(tx, due));
        if (question.approval() == null && isWaitedFor(question.payment(), due)) {
            return Optional.empty();
        }
        Instant sentAt = ports.now();
        GatewayAnswer answer = client.hasTime() ? ask(ports, client, question) : null;
        ports.update(tx -> {
            Recheck before = tx.get(Recheck.TYPE, key).orElseThrow();
            if (before.hasNewerAnswerThan(sentAt)) {
                // This answer may show a deposit that a later lookup has found reversed.
                return;
            }
            Approval approval = question.approval();
            // Without an answer, what stands now stays: an overlapping lookup may have found it since ours began.
            Finding finding = approval == null || answer == null || !answer.isInformative()
                    ? new Finding(false, before.contradiction())
                    : learn(ports, tx, question, approval, answer, sentAt);
            Recheck stored = tx.get(Recheck.TYPE, key).orElseThrow();
            Recheck current = answer != null && answer.isInformative() ? stored.heard(sentAt) : stored;
            Recheck.Contradiction found = finding.contradiction();
            if (current.nextAt() != null) {
                Recheck next = finding.complete() && (found == null || found.equals(current.accepted()))
                        ? current.answered(question.wish().requests(), sentAt, tx.now())
                        : current.unanswered(found, sentAt, tx.now());
                Rechecks.save(tx, next);
                Deposits.lookAgainAfterTheHold(tx, next);
            } else {
                tx.guard(key);
            }
        });
        return Optional.ofNullable(answer);
    }

    private static Question begin(Tx tx, Recheck due) {
        Recheck wish = tx.get(Recheck.TYPE, due.key()).orElseThrow();
        Payment payment = Payment.find(tx, wish.orderId()).orElseThrow();
        Approval approval = Approval.find(tx, wish.orderId(), wish.attempt()).orElse(null);
        boolean settled = approval != null && approval.entry().isSettled();
        if (isWaitedFor(payment, wish)) {
            // An open account can wait for days, and its own next lookup answers this wish.
            tx.put(payment.accountHinted(tx.now()));
            tx.put(wish.hintTaken(tx.now()).answered(wish.requests(), tx.now(), tx.now()));
            return new Question(wish, payment, null, false, false);
        }
        // Whoever holds an open approval may have asked before the hint came, so the hint waits for them.
        if (wish.hinted() && (settled || approval == null || approval.entry().isAdrift(tx.now()))) {
            tx.put(wish.hintTaken(tx.now()));
        }
        boolean unwanted = approval != null
                && (approval.entry().status() == LedgerState.Status.FAILED
                        || new RefundLedger(tx, wish.orderId())
                                .find(PaymentRefunded.FULL)
                                .isPresent());
        return new Question(wish, payment, settled ? approval : null, due.hinted(), unwanted);
    }

    private static boolean isWaitedFor(Payment payment, Recheck wish) {
        return payment.openAccount().isPresent() && payment.confirmed().charge().attempt() == wish.attempt();
    }

    /** Null during {@code APPROVING}: a change noticed then is kept until that settles. */
    private static @Nullable GatewayAnswer ask(Ports ports, GatewayClient client, Question question) {
        String orderId = question.wish().orderId();
        Approval approval = question.approval();
        if (approval == null) {
            if (question.hinted()) {
                ApprovalReconciler.lookUpNow(ports, client, orderId);
            }
            return null;
        }
        GatewayAnswer answer = client.lookUp(approval.charge().paymentKey());
        if (isToBeClosed(question, approval, answer, ports.now(), ports.settings())) {
            new Inquiry(ports, client, orderId, approval).closeAccount();
        }
        return answer;
    }

    /** The account of a failed attempt, or of a cancelled order whose deposit the bank took back. */
    private static boolean isToBeClosed(
            Question question, Approval approval, GatewayAnswer answer, Instant sentAt, Settings settings) {
        return question.unwanted()
                && approval.charge()
                        .namedIn(question.wish().orderId(), answer)
                        .filter(shown -> shown.tookDepositsAt(sentAt.minus(settings.margin())))
                        .isPresent();
    }

    private static Finding learn(
            Ports ports, Tx tx, Question question, Approval approval, GatewayAnswer answer, Instant sentAt) {
        String orderId = question.wish().orderId();
        Charge charge = approval.charge();
        boolean accountOpen = isToBeClosed(question, approval, answer, sentAt, tx.settings());
        if (approval.entry().status() == LedgerState.Status.SUCCEEDED) {
            Finding finding = charge.namedIn(orderId, answer)
                    .filter(shown -> Deposits.holdsASecondDeposit(tx, question.wish(), shown, sentAt))
                    .map(shown -> new Finding(false, question.wish().contradiction()))
                    .orElseGet(() -> ofOwnCharge(ports, tx, question, charge, answer));
            return new Finding(finding.complete() && !accountOpen, finding.contradiction());
        }
        boolean decisive = !sentAt.isBefore(approval.decisiveAt(tx.settings()));
        if (!(answer instanceof GatewayAnswer.Shown found)) {
            return new Finding(decisive, owedOrphan(tx, orderId, charge.attempt()));
        }
        GatewayPayment shown = found.payment();
        if (!charge.isNamedBy(orderId, shown)) {
            return new Finding(shown.paymentKey().equals(charge.paymentKey()), null);
        }
        Optional<MoneyEntry> booked = MoneyEntry.findCharge(tx, orderId, charge.attempt());
        if (booked.isEmpty() && approval.wasClosedEmpty(shown)) {
            FailedAttempt failed =
                    FailedAttempt.find(tx, orderId, charge.attempt()).orElseThrow();
            boolean inDoubt = failed.mayHideARefund(shown, sentAt);
            if (inDoubt) {
                tx.put(failed.doubted(tx.now()));
            }
            return new Finding(!inDoubt, null);
        }
        if (!shown.wasCharged()) {
            boolean over = shown.endedUncharged() || shown.awaitsConfirm() || (shown.awaitsDeposit() && !accountOpen);
            // An orphan that is booked and not shown was a deposit, which the bank took back.
            return new Finding(
                    decisive && over,
                    booked.map(entry -> new Recheck.Contradiction(MoneyEntry.Kind.CHARGE, entry.won()))
                            .orElse(null));
        }
        if (booked.isEmpty() && shown.virtualAccount()) {
            Instant paidAt = Objects.requireNonNullElse(shown.approvedAt(), Instant.EPOCH);
            if (sentAt.isBefore(paidAt.plus(tx.settings().depositHold()))) {
                return new Finding(false, null);
            }
            Deposits.watchForReversal(tx, orderId, charge.attempt());
        }
        return ofOrphan(tx, orderId, charge.attempt(), shown);
    }

    private static Finding ofOwnCharge(Ports ports, Tx tx, Question question, Charge charge, GatewayAnswer answer) {
        String orderId = question.wish().orderId();
        GatewayPayment shown = charge.shownIn(orderId, answer)
                .filter(found -> !question.payment().wasClosedAfterAReversal(found))
                .orElse(null);
        if (shown != null) {
            EntryCorrections.apply(tx, orderId, charge.attempt(), shown);
            return new Finding(
                    new ShownRefunds(new RefundLedger(tx, orderId)).absorb(charge, shown),
                    lacking(question.payment().refunds().throughToss(), shown));
        }
        boolean complete = charge.namedIn(orderId, answer)
                .filter(other -> other.wasCharged() && !other.isInWon())
                .map(foreign -> {
                    new RefundLedger(tx, orderId).correctCurrency(ports.rows(), charge.attempt(), foreign);
                    return Orphans.adopt(tx, orderId, charge.attempt(), foreign);
                })
                .orElse(true);
        return new Finding(complete, new Recheck.Contradiction(MoneyEntry.Kind.CHARGE, charge.amount()));
    }

    private static Finding ofOrphan(Tx tx, String orderId, int attempt, GatewayPayment shown) {
        if (shown.isInWon()) {
            EntryCorrections.apply(tx, orderId, attempt, shown);
        }
        boolean complete = Orphans.adopt(tx, orderId, attempt, shown);
        boolean vouched = new RefundLedger(tx, orderId)
                .find(ChargeRefunds.orphanId(attempt))
                .map(Refund::result)
                .filter(Refund.Result::vouched)
                .isPresent();
        if (vouched && !shown.isInWon() && shown.refunded() < shown.totalAmount()) {
            // A contradiction's amount is in won, and this money is not.
            return new Finding(complete, new Recheck.Contradiction(MoneyEntry.Kind.REFUND, 0));
        }
        return new Finding(complete, vouched ? lacking(shown.totalAmount(), shown) : null);
    }

    /** For an attempt that Toss does not know. It matters only while an operator has to end its orphan's refund. */
    private static Recheck.@Nullable Contradiction owedOrphan(Tx tx, String orderId, int attempt) {
        return new RefundLedger(tx, orderId)
                .find(ChargeRefunds.orphanId(attempt))
                .filter(refund -> refund.entry().status() == LedgerState.Status.FAILED)
                .map(Refund::charge)
                .map(orphan -> new Recheck.Contradiction(MoneyEntry.Kind.CHARGE, orphan.inWon(orphan.amount())))
                .orElse(null);
    }

    private static Recheck.@Nullable Contradiction lacking(long refundedHere, GatewayPayment shown) {
        return shown.refunded() < refundedHere
                ? new Recheck.Contradiction(MoneyEntry.Kind.REFUND, refundedHere - shown.refunded())
                : null;
    }
}
