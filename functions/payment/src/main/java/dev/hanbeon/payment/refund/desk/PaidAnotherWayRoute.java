package dev.hanbeon.payment.refund.desk;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.api.payment.RefundView;
import dev.hanbeon.payment.approval.Orphans;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayPayment;
import dev.hanbeon.payment.gateway.GatewayRefund;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.operator.NotSafeYet;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundDispatcher;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.payment.refund.TransferLedger;
import dev.hanbeon.payment.refund.Transfers;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import java.time.Instant;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** Records that a failed refund was paid outside Toss, once Toss has shown that it did not pay the same money. */
public final class PaidAnotherWayRoute {
    private final Ports ports;
    private final RefundDesk desk;
    private final PaidAnotherWay byHand;

    private PaidAnotherWayRoute(Ports ports, Request request) {
        this.ports = ports;
        this.byHand = PaidAnotherWay.read(request, ports.now());
        this.desk = RefundDesk.of(ports, request);
    }

    public static BiFunction<Ports, Request, Response> through(Gateway gateway) {
        return (ports, request) -> Response.ok(new PaidAnotherWayRoute(ports, request).run(gateway));
    }

    private RefundView run(Gateway gateway) {
        Optional<Refund> unpaid = desk.decide(this::unpaid);
        if (unpaid.isEmpty()) {
            return desk.detail();
        }
        GatewayAnswer answer = new RefundDispatcher(gateway).lookUpCharge(ports, unpaid.get());
        requireAnswer(unpaid.get(), answer);
        requireNoOpenAccount(unpaid.get(), answer);
        return desk.act((tx, history) -> unpaid(tx, history).ifPresent(refund -> {
            desk.requireNothingUnrecorded(tx, history, answer);
            foreignBehind(refund, answer)
                    .ifPresentOrElse(foreign -> strikeOff(tx, history, foreign), () -> record(tx, history, answer));
            byHand.word().record(tx, refund.orderId(), AdminAction.Kind.PAID_ANOTHER_WAY, refund.refundId());
        }));
    }

    /** Empty if this very payment by hand is recorded already. */
    private Optional<Refund> unpaid(Tx tx, RefundHistory history) {
        if (byHand.isRecorded(history)) {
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
        RefundDesk.requireFailed(history, byHand.asked().expectedGeneration());
        if (refund.bounced() == null && desk.ledger(tx).hasOpenSibling(refund)) {
            throw history.conflict(
                    "Another refund of this charge is open at Toss, and may pay the same money. Settle that one first.");
        }
        return Optional.of(refund);
    }

    private void requireAnswer(Refund refund, GatewayAnswer answer) {
        if (answer instanceof GatewayAnswer.Shown) {
            return;
        }
        if (!(answer instanceof GatewayAnswer.Absent) || !ports.transact(tx -> isKnownToBeAbsent(tx, refund))) {
            throw RefundDesk.unanswered(answer);
        }
    }

    /** Once the last refund has ended, a deposit that follows a reversal would be kept. */
    private void requireNoOpenAccount(Refund refund, GatewayAnswer answer) {
        if (refund.part() == null
                && answer instanceof GatewayAnswer.Shown shown
                && shown.payment().tookDepositsAt(ports.now())) {
            ports.update(
                    tx -> Rechecks.request(tx, refund.orderId(), refund.charge().attempt(), tx.now()));
            Instant closedBy = ports.now().plus(ports.settings().sweepInterval());
            throw NotSafeYet.until(
                    "The virtual account can still be paid into. The next sweep closes it.", closedBy, ports.now());
        }
    }

    /** One lookup that misses the charge proves little, so a recheck must have missed it too. */
    private static boolean isKnownToBeAbsent(Tx tx, Refund refund) {
        int attempt = refund.charge().attempt();
        boolean known = tx.get(Recheck.TYPE, Recheck.keyOf(refund.orderId(), attempt)).stream()
                .flatMap(recheck -> Stream.of(recheck.contradiction(), recheck.accepted()))
                .anyMatch(lack -> lack != null && lack.kind() == MoneyEntry.Kind.CHARGE);
        if (!known) {
            Rechecks.request(tx, refund.orderId(), attempt, tx.now());
        }
        return known;
    }

    /** What Toss charged in another currency, where this refund's charge was booked as won. */
    private static Optional<GatewayPayment> foreignBehind(Refund refund, GatewayAnswer answer) {
        return refund.charge()
                .namedIn(refund.orderId(), answer)
                .filter(shown -> refund.charge().currency() == null && shown.wasCharged() && !shown.isInWon());
    }

    /** The foreign money goes back as an orphan, so a payment in won would be a second one. */
    private void strikeOff(Tx tx, RefundHistory history, GatewayPayment foreign) {
        Refund refund = history.refund();
        if (!byHand.isOfNothing()) {
            throw history.conflict("This charge was not in won, and goes back in its own currency."
                            + " Pay nothing, and record 0.")
                    .with("field", "amount")
                    .with("owedAmount", 0);
        }
        Orphans.adopt(tx, refund.orderId(), refund.charge().attempt(), foreign);
        desk.ledger(tx).strikeOff(refund.overruled());
    }

    /** The buyer is then owed nothing, and the new entry only offsets the entry of the charge. */
    private static boolean showsNoCharge(RefundLedger ledger, GatewayAnswer answer) {
        return !(answer instanceof GatewayAnswer.Shown shown
                && shown.payment().wasCharged()
                && !ledger.payment().wasClosedAfterAReversal(shown.payment()));
    }

    private void record(Tx tx, RefundHistory history, GatewayAnswer answer) {
        Refund refund = history.refund();
        RefundLedger ledger = desk.ledger(tx);
        if (refund.bounced() != null) {
            TransferLedger transfers = new TransferLedger(ledger, refund.charge());
            if (ledger.isCovered(refund)) {
                byHand.requireNothing(history);
                transfers.recovered(refund);
                return;
            }
            byHand.requireWhole(
                    history,
                    refund.charge()
                            .inWon(GatewayRefund.sum(transfers.of(refund).stream()
                                    .map(Transfers.Transfer::made)
                                    .toList())));
            transfers.paidByHand(refund);
            return;
        }
        RefundPart paid =
                byHand.isOfNothing() && !refund.isOrphan() && refund.part() == null && showsNoCharge(ledger, answer)
                        ? ledger.owed(refund)
                        : byHand.paid(ledger, history, desk.refundedMeanwhile(tx, refund));
        ledger.pay(
                refund.overruled(),
                paid,
                TransactionDetails.reported(null, byHand.word().evidence().observedAt()),
                false);
    }
}
