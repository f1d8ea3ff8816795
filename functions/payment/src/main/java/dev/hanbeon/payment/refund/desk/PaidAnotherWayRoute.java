package dev.hanbeon.payment.refund.desk;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.refund.ChargeLookup;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import java.util.Optional;
import java.util.stream.Stream;

/** Records that a failed refund was paid outside Toss, once Toss has shown that it did not pay the same money. */
public final class PaidAnotherWayRoute {
    private final Ports ports;
    private final RefundDesk desk;
    private final PaidAnotherWay payout;

    private PaidAnotherWayRoute(Ports ports, Request request) {
        this.ports = ports;
        this.payout = PaidAnotherWay.read(request, ports.now());
        this.desk = RefundDesk.of(ports, request);
    }

    public static Response handle(Ports ports, Request request) {
        return Response.ok(new PaidAnotherWayRoute(ports, request).run());
    }

    private RefundDesk.Detail run() {
        Optional<Refund> unpaid = desk.decide(this::unpaid);
        if (unpaid.isEmpty()) {
            return desk.detail();
        }
        GatewayAnswer answer = ChargeLookup.ask(ports, unpaid.get());
        requireAnswer(unpaid.get(), answer);
        return desk.act((tx, history) -> unpaid(tx, history).ifPresent(refund -> {
            desk.requireNothingUnrecorded(tx, history, answer);
            requireNotRefundedOtherwise(history, answer);
            record(tx, history, answer);
        }));
    }

    /** Empty if this very payout is recorded already. */
    private Optional<Refund> unpaid(Tx tx, RefundHistory history) {
        if (payout.isRecorded(history)) {
            return Optional.empty();
        }
        Refund refund = history.refund();
        if (refund.hasSucceeded() && !history.has(AdminAction.Kind.PAID_ANOTHER_WAY)) {
            throw history.conflict("This refund's money has gone back already. Do not pay the buyer again.")
                    .with("owedAmount", 0)
                    .with(
                            "refundedMeanwhile",
                            refund.charge()
                                    .inWon(requireNonNull(refund.result()).amount()));
        }
        RefundDesk.requireFailed(history, payout.expectedGeneration());
        if (desk.ledger(tx).hasOpenSibling(refund)) {
            throw history.conflict(
                    "Another refund of this charge is open at Toss, and may pay the same money. Settle that one first.");
        }
        return Optional.of(refund);
    }

    private void requireAnswer(Refund refund, GatewayAnswer answer) {
        if (answer instanceof GatewayAnswer.Shown) {
            return;
        }
        if (!answer.isAbsent() || !ports.transact(tx -> isKnownToBeAbsent(tx, refund))) {
            throw RefundDesk.unanswered(answer);
        }
    }

    /** One lookup that misses the charge proves little, so a recheck must have missed it too. */
    private static boolean isKnownToBeAbsent(Tx tx, Refund refund) {
        int attempt = refund.charge().attempt();
        boolean known = tx.get(Recheck.TYPE, Recheck.keyOf(refund.orderId(), attempt)).stream()
                .flatMap(recheck -> Stream.of(recheck.contradiction(), recheck.accepted()))
                .anyMatch(lack -> lack != null && lack.kind() == MoneyEntry.Kind.CHARGE);
        if (!known) {
            Recheck.request(tx, refund.orderId(), attempt, tx.now());
        }
        return known;
    }

    /** The ledger cannot record the cancels of a charge that Toss shows in another currency. */
    private void requireNotRefundedOtherwise(RefundHistory history, GatewayAnswer answer) {
        Refund refund = history.refund();
        if (answer instanceof GatewayAnswer.Shown shown
                && refund.charge().isNamedBy(refund.orderId(), shown.payment())
                && refund.charge().currency() == null
                && shown.payment().wasCharged()
                && shown.payment().refunded() >= shown.payment().totalAmount()
                && !shown.payment().isInWon()
                && !payout.isOfNothing()) {
            throw history.conflict("This charge was not in won, and Toss has refunded it. Pay nothing, and record 0.")
                    .with("field", "amount")
                    .with("owedAmount", 0);
        }
    }

    /** The buyer is then owed nothing, and the payout's entry only offsets the entry of the charge. */
    private static boolean showsNoWon(GatewayAnswer answer) {
        return !(answer instanceof GatewayAnswer.Shown shown
                && shown.payment().wasCharged()
                && shown.payment().isInWon());
    }

    private void record(Tx tx, RefundHistory history, GatewayAnswer answer) {
        Refund refund = history.refund();
        RefundLedger ledger = desk.ledger(tx);
        RefundPart paid = payout.isOfNothing() && !refund.isOrphan() && refund.part() == null && showsNoWon(answer)
                ? ledger.owed(refund)
                : payout.paid(ledger, history, desk.refundedMeanwhile(tx, refund));
        ledger.pay(
                refund.with(refund.entry().overruled()),
                paid,
                TransactionDetails.reported(null, payout.evidence().observedAt()),
                false);
        AdminAction.record(
                tx,
                refund.orderId(),
                AdminAction.Kind.PAID_ANOTHER_WAY,
                refund.refundId(),
                payout.by(),
                payout.evidence());
    }
}
