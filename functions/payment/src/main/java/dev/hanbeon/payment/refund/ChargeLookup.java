package dev.hanbeon.payment.refund;

import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.toss.TossClient;
import dev.hanbeon.platform.ports.Ports;

/** Asks Toss about a refund's charge and records its cancels. It needs no claim, as it only adds what Toss shows. */
public final class ChargeLookup {
    private ChargeLookup() {}

    public static GatewayAnswer ask(Ports ports, Refund about) {
        TossClient toss = new TossClient(ports);
        GatewayAnswer answer = toss.hasTime() ? toss.lookUp(about.charge().paymentKey()) : new GatewayAnswer.Silence("OUT_OF_TIME");
        about.charge()
                .shownIn(about.orderId(), answer)
                .ifPresent(shown -> ports.update(tx -> {
                    RefundLedger ledger = new RefundLedger(tx, about.orderId());
                    new ShownRefunds(tx, ledger).absorb(about.charge(), shown);
                    ledger.find(about.refundId())
                            .filter(refund -> refund.entry().status() != LedgerState.Status.CLAIMED)
                            .ifPresent(refund -> tx.put(refund.withoutSilence()));
                }));
        return answer;
    }
}
