package dev.hanbeon.payment.refund;

import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.platform.ports.Ports;

/** Asks Toss about a refund's charge and records what went back. It needs no claim, as it only adds what Toss shows. */
public final class ChargeLookup {
    private ChargeLookup() {}

    public static GatewayAnswer ask(Ports ports, Gateway gateway, Refund about) {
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
}
