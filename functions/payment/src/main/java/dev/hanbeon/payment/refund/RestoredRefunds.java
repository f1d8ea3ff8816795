package dev.hanbeon.payment.refund;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.events.OrderRefundRequested;
import dev.hanbeon.contracts.events.OrderRestated;
import dev.hanbeon.contracts.events.PartialRefundId;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.gateway.GatewayRefund;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.platform.restore.RestoreMark;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Keeps a refund that was made in the time that a restore has lost from being made again. */
public record RestoredRefunds(RefundLedger ledger) {
    /** Its key is that of a lost refund of another amount. Only an operator can tell whether it is the same money. */
    static final String KEY_USED_BEFORE = "KEY_USED_BEFORE";

    /** Each is an outbox row. Order asks again until it has heard them all. */
    private static final int MAX_PER_COMMIT = 30;

    /** The old table may have sent it, so it is looked up first, whatever Toss's list has shown. */
    Refund doubting(Refund refund) {
        return markOverItsOrder()
                .filter(mark -> refund.entry().lastCallAt() == null)
                .map(mark -> refund.withEntry(refund.entry().withLastCallAt(mark.markedAt())))
                .orElse(refund);
    }

    /**
     * The refund that Order had made of the same {@code Idempotency-Key} before it forgot, if that one is paid or waits
     * for an operator. One that an operator retries after {@link #KEY_USED_BEFORE} is a request of its own.
     */
    Optional<Refund> firstOfItsRequest(Refund refund) {
        if (!PartialRefundId.isOne(refund.refundId())
                || wasPutToAnOperator(refund)
                || markOverItsOrder().isEmpty()) {
            return Optional.empty();
        }
        return all().filter(other -> isTwin(refund, other.refundId()) && !wasPutToAnOperator(other))
                .filter(twin -> twin.entry().status() == LedgerState.Status.FAILED
                        || (twin.hasSucceeded() && requireNonNull(twin.result()).amount() > 0))
                .findFirst();
    }

    /** Order prices returned units at no more than is left, so a true repeat can ask for less than its first. */
    boolean isForTheSameMoney(Refund repeat, Refund first) {
        long asked = requireNonNull(repeat.part()).amount();
        long before = requireNonNull(first.part()).amount();
        return asked == before || (asked < before && asked >= ledger.payment().balance());
    }

    /** Whether Toss has paid a twin whose row does not say so yet, as when only half of a rival's commit can be read. */
    boolean lacksATwinOf(Refund refund, GatewayPayment shown) {
        return shown.finishedRefunds().stream()
                .map(GatewayRefund::refundId)
                .filter(refundId -> refundId != null && isTwin(refund, refundId))
                .anyMatch(refundId -> !ledger.isCovered(refund)
                        && ledger.find(refundId)
                                .filter(twin ->
                                        twin.entry().isSettled() || twin.entry().isWaiting())
                                .isEmpty());
    }

    /**
     * Whether a commit may have been too small for all the refunds that Toss showed, and the recheck that books the rest is
     * still unanswered. A deposit's recheck can rightly wait for days, so it does not count.
     */
    public boolean mayNotAllBeBooked() {
        Approval approval = ledger.payment().confirmed();
        return approval.account() == null
                && all().count() >= ShownRefunds.MAX_PER_COMMIT
                && Rechecks.isWaiting(
                        ledger.tx(), ledger.orderId(), approval.charge().attempt());
    }

    /** Opens the refunds that only Order knows, and announces the results that it lacks. Returns whether there were none. */
    public boolean agreeWith(OrderRestated.Money order) {
        List<String> owed =
                order.owedRefunds().stream().map(OrderRefundRequested::refundId).toList();
        List<Refund> unheard = all().filter(refund -> !refund.isOrphan())
                .filter(refund -> refund.hasSucceeded()
                        ? !order.paidRefundIds().contains(refund.refundId())
                        : refund.hasEnded() && owed.contains(refund.refundId()))
                .limit(MAX_PER_COMMIT)
                .toList();
        unheard.forEach(ledger::announce);
        List<OrderRefundRequested> unknown = order.owedRefunds().stream()
                .filter(asked -> ledger.find(asked.refundId()).isEmpty())
                .limit(MAX_PER_COMMIT)
                .toList();
        unknown.forEach(asked -> ledger.request(
                asked.refundId(), RefundOrigin.OPERATOR, new RefundPart(asked.amount(), asked.taxFreeAmount())));
        return WaitNotice.agreeWith(ledger.tx(), ledger.orderId(), order.waitSequence())
                && unheard.isEmpty()
                && unknown.isEmpty();
    }

    private static boolean isTwin(Refund refund, String otherId) {
        return !otherId.equals(refund.refundId()) && PartialRefundId.areOfOneRequest(refund.refundId(), otherId);
    }

    private static boolean wasPutToAnOperator(Refund refund) {
        return refund.allFailures().stream().anyMatch(failure -> failure.code().equals(KEY_USED_BEFORE));
    }

    private Optional<RestoreMark> markOverItsOrder() {
        return RestoreMark.find(ledger.tx())
                .filter(mark -> ledger.payment().agreed().payableAt().isBefore(mark.markedAt()));
    }

    private Stream<Refund> all() {
        return ledger.tx().query(Refund.TYPE, Refund.rangeOf(ledger.orderId()));
    }
}
