package dev.hanbeon.payment.refund;

import dev.hanbeon.contracts.events.RefundRequested;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Key;
import java.util.Optional;

/** The ways in which a refund comes before the gateway, and which rows each of them may claim. */
public record RefundDispatcher(Gateway gateway) {
    public void onRequested(Ports ports, RefundRequested request) {
        worker(ports, request.orderId(), request.refundId())
                .run((entry, now) -> entry.status() == LedgerState.Status.REQUESTED);
    }

    /** The net under {@link #onRequested}. */
    public void onDispatchDue(Ports ports, Key key) {
        ports.rows()
                .get(Refund.TYPE, key)
                .ifPresent(refund -> onRequested(ports, new RefundRequested(refund.orderId(), refund.refundId())));
    }

    public void onReconcileDue(Ports ports, Key key) {
        ports.rows()
                .get(Refund.TYPE, key)
                .ifPresent(refund -> worker(ports, refund.orderId(), refund.refundId())
                        .run((entry, now) -> entry.isAdrift(now) && entry.isDue(now)));
    }

    /**
     * Reconciles without waiting for the timer, also when the row has been handed to an operator. Returns what the
     * gateway said of the charge, or nothing if the refund was not adrift.
     */
    public Optional<GatewayAnswer> lookUpNow(Ports ports, String orderId, String refundId) {
        return worker(ports, orderId, refundId).run(LedgerState::isAdrift);
    }

    /** Asks Toss about a refund's charge and records what went back. It needs no claim, as it only adds what Toss shows. */
    public GatewayAnswer lookUpCharge(Ports ports, Refund about) {
        GatewayClient client = gateway.connect(ports);
        GatewayAnswer answer =
                client.hasTime() ? client.lookUp(about.charge().paymentKey()) : GatewayAnswer.Silence.OUT_OF_TIME;
        about.charge()
                .shownIn(about.orderId(), answer)
                .ifPresent(shown -> ports.update(tx -> {
                    RefundLedger ledger = new RefundLedger(tx, about.orderId());
                    new ShownRefunds(ledger).absorb(about.charge(), shown);
                    ledger.find(about.refundId())
                            .filter(refund -> refund.entry().status() != LedgerState.Status.CLAIMED)
                            .ifPresent(refund -> tx.put(refund.withoutSilence()));
                }));
        return answer;
    }

    private RefundWorker worker(Ports ports, String orderId, String refundId) {
        return new RefundWorker(ports, gateway.connect(ports), orderId, refundId);
    }
}
