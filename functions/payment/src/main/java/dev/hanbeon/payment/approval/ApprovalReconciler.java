package dev.hanbeon.payment.approval;

import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Key;
import java.util.Optional;

/** Asks Toss about approvals whose outcome is unknown. It never confirms. */
public record ApprovalReconciler(Gateway gateway) {

    public void onDue(Ports ports, Key key) {
        boolean due = ports.rows()
                .get(Payment.TYPE, key)
                .filter(payment -> payment.status() == Payment.Status.APPROVING
                        && payment.confirmed().entry().isDue(ports.now()))
                .isPresent();
        if (due) {
            lookUpNow(ports, gateway.connect(ports), PaymentKeys.orderIdOf(key));
        }
    }

    /** Does nothing unless the approval is adrift. Returns Toss's answer, if it was asked. */
    public static Optional<GatewayAnswer> lookUpNow(Ports ports, GatewayClient client, String orderId) {
        if (!client.hasTime()) {
            return Optional.empty();
        }
        String token = ports.ids().next();
        return ports.transact(tx -> new ApprovalLedger(tx, orderId).reclaim(token))
                .flatMap(claim -> {
                    Inquiry inquiry = new Inquiry(ports, client, orderId, claim);
                    Verdict verdict = inquiry.lookUp();
                    ports.update(tx -> new ApprovalLedger(tx, orderId).record(claim, verdict, inquiry.lastCallAt()));
                    ports.log()
                            .info("Looked up an approval: " + verdict.getClass().getSimpleName(), orderId);
                    return inquiry.lastLookup();
                });
    }
}
