package dev.hanbeon.payment.refund;

import dev.hanbeon.payment.ledger.Entry;
import dev.hanbeon.payment.toss.Answer;
import dev.hanbeon.payment.toss.TossClient;
import dev.hanbeon.platform.ports.Ports;

/** Asks Toss about a refund's charge and records its cancels. It needs no claim, as it only adds what Toss shows. */
public final class ChargeLookup {
    private ChargeLookup() {}

    public static Answer ask(Ports ports, Refund about) {
        TossClient toss = new TossClient(ports);
        Answer answer = toss.hasTime() ? toss.lookUp(about.charge().paymentKey()) : new Answer.Silence("OUT_OF_TIME");
        about.charge()
                .shownIn(about.orderId(), answer)
                .ifPresent(shown -> ports.update(tx -> {
                    RefundLedger ledger = new RefundLedger(tx, about.orderId());
                    new TossCancels(tx, ledger).absorb(about.charge(), shown);
                    ledger.find(about.refundId())
                            .filter(refund -> refund.entry().status() != Entry.Status.CLAIMED)
                            .ifPresent(refund -> tx.put(refund.withoutSilence()));
                }));
        return answer;
    }
}
