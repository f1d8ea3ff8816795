package dev.hanbeon.wallet.purchase;

import dev.hanbeon.contracts.api.wallet.AssignRequest;
import dev.hanbeon.contracts.api.wallet.ReassignRequest;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Log;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.wallet.points.AccountToken;
import dev.hanbeon.wallet.points.WalletProduct;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.provider.PurchaseRef;
import dev.hanbeon.wallet.setup.Setup;

/** An operator's ways out of the ledgers. */
public final class PurchaseActions {
    private PurchaseActions() {}

    public static Response lookUp(Ports ports, Request request) {
        request.noBody();
        Purchase row = PurchaseRoutes.find(ports, request);
        String note = request.principal() + " looks up purchase " + row.ref().purchaseId();
        ports.log().write(Log.Level.INFO, note, null, null);
        return Response.ok(PurchaseViews.of(Purchases.attend(ports, Setup.of(ports), row), request));
    }

    public static Response assign(Ports ports, Request request) {
        AssignRequest asked = request.body(body -> new AssignRequest(
                body.text("buyerId", Text.BUYER_ID), body.text("actor", Text.ACTOR), body.text("reason", Text.REASON)));
        Audit by = new Audit(request.principal(), asked.actor(), asked.reason(), ports.now());
        Setup setup = Setup.of(ports);
        PurchaseRef ref = PurchaseRoutes.find(ports, request).ref();
        Purchase assigned = Purchases.change(ports, ref, (tx, row) -> row.assigned(asked.buyerId(), by, tx.now()));
        return Response.ok(PurchaseViews.of(Purchases.attend(ports, setup, assigned), request));
    }

    public static Response reassign(Ports ports, Request request) {
        ReassignRequest asked = request.body(body -> new ReassignRequest(
                body.text("fromBuyerId", Text.BUYER_ID),
                body.text("buyerId", Text.BUYER_ID),
                body.text("actor", Text.ACTOR),
                body.text("reason", Text.REASON)));
        Audit by = new Audit(request.principal(), asked.actor(), asked.reason(), ports.now());
        PurchaseRef ref = PurchaseRoutes.find(ports, request).ref();
        Purchase after = Purchases.decide(
                ports,
                ref,
                (tx, row) -> row.reassign(asked.fromBuyerId(), asked.buyerId(), by, isOwnedByToken(tx, row)));
        return Response.ok(PurchaseViews.of(after, request));
    }

    public static Response dismiss(Ports ports, Request request) {
        Audit by = request.body(body -> Audit.withReason(request, body, ports.now()));
        PurchaseRef ref = PurchaseRoutes.find(ports, request).ref();
        Purchase after =
                Purchases.change(ports, ref, (tx, row) -> row.dismissed(by, productId -> hasPoints(tx, productId)));
        return Response.ok(PurchaseViews.of(after, request));
    }

    private static boolean isOwnedByToken(Tx tx, Purchase row) {
        PurchaseFacts facts = row.evidence().facts();
        return facts != null && AccountToken.memberOf(tx, facts.accountToken()) != null;
    }

    /** The commit is conditional on the answer. */
    private static boolean hasPoints(Tx tx, String productId) {
        Key product = WalletProduct.keyOf(productId);
        boolean priced = tx.get(WalletProduct.TYPE, product).isPresent();
        tx.guard(product);
        return priced;
    }
}
