package dev.hanbeon.payment.receipt.issuing;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.payment.CashReceiptType;
import dev.hanbeon.contracts.api.payment.CashReceiptView;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.payment.gateway.IdentityNumber;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.operator.AdminAction;
import dev.hanbeon.payment.receipt.CashReceipt;
import dev.hanbeon.payment.receipt.CashReceipts;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;

/** A buyer, or an operator for them, asks for a cash receipt. The request is committed before the gateway is called. */
public record ReceiptRequestRoute(Gateway gateway) {
    private record Wish(CashReceiptType type, IdentityNumber identity) {
        /** By the masked number, which is all that is kept of an issued one. */
        boolean repeats(CashReceipt receipt) {
            CashReceipt.Asked asked = receipt.request();
            return asked != null
                    && !receipt.isVoid()
                    && asked.type() == type
                    && identity.masked().equals(asked.masked());
        }
    }

    public Response handle(Ports ports, Request request) {
        String orderId = request.orderId();
        Wish wish = request.body(body -> {
            CashReceiptType type = body.choice("type", CashReceiptType.class);
            return new Wish(type, IdentityNumbers.read(body, type));
        });
        GatewayClient client = gateway.connect(ports);
        CashReceiptView accepted = ports.transact(tx -> accept(tx, request, wish));
        try {
            new ReceiptWorker(ports, client, orderId).run();
            return answer(
                    ports.transact(tx -> ReceiptStanding.of(tx, orderId).view().orElseThrow()));
        } catch (PortFailure e) {
            // The request stands, so the sweep carries it on.
            ports.log().warn("A cash receipt's result was not recorded", orderId, e);
            return answer(accepted);
        }
    }

    private static CashReceiptView accept(Tx tx, Request request, Wish wish) {
        Payment payment = Payment.find(tx, request.orderId())
                .filter(found ->
                        found.terms() != null && request.maySee(found.terms().buyerId()))
                .orElseThrow(() -> Problem.notFound("payment"));
        ReceiptStanding standing = new ReceiptStanding(tx, payment);
        if (CashReceipt.find(tx, payment.orderId()).filter(wish::repeats).isEmpty()) {
            standing.obstacle(request.isAdmin()).ifPresent(obstacle -> {
                throw obstacle.refusal();
            });
            CashReceipt receipt =
                    CashReceipts.findOrBlank(tx, payment).requested(wish.type(), wish.identity(), tx.now());
            // Of two requests one writes this version of the row, and an erasure writes the payment's.
            tx.put(receipt);
            standing.guard();
            AdminAction.recordTwin(
                    tx, request, payment.orderId(), AdminAction.Kind.REQUEST_CASH_RECEIPT, receipt.tossOrderId());
        }
        return standing.view().orElseThrow();
    }

    private static Response answer(CashReceiptView receipt) {
        if (receipt.origin() == CashReceiptView.Origin.WINDOW) {
            throw ReceiptStanding.Obstacle.ALREADY_REQUESTED.refusal();
        }
        if (receipt.failureCode() != null) {
            throw new Problem(
                            ErrorCode.CASH_RECEIPT_REFUSED,
                            "No cash receipt was issued. Check the number, and ask again.")
                    .with("providerCode", receipt.failureCode());
        }
        return Response.json(receipt.status() == CashReceiptView.Status.IN_PROGRESS ? 202 : 200, receipt);
    }
}
