package dev.hanbeon.wallet.purchase;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Log;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.wallet.setup.Setup;
import java.util.Objects;

/** An operator's ways out of the ledgers. */
public final class PurchaseActions {
    private record Assignment(String buyerId, Audit audit) {}

    private record Correction(String from, String to, Audit audit) {}

    private PurchaseActions() {}

    public static Response lookUp(Ports ports, Request request) {
        request.noBody();
        Purchase row = PurchaseRoutes.find(ports, request);
        ports.log()
                .write(
                        Log.Level.INFO,
                        request.principal() + " looks up purchase " + row.ref().purchaseId(),
                        null,
                        null);
        return Response.ok(PurchaseViews.of(Purchases.attend(ports, Setup.of(ports), row), request));
    }

    /** Presents an ownerless purchase in a member's name. */
    public static Response assign(Ports ports, Request request) {
        Assignment to = request.body(body ->
                new Assignment(body.text("buyerId", Text.BUYER_ID), Audit.withReason(request, body, ports.now())));
        Setup setup = Setup.of(ports);
        Purchase claimed =
                Purchases.change(ports, PurchaseRoutes.find(ports, request).ref(), settlement -> {
                    Purchase row = settlement.before();
                    Presentation earlier = row.claim();
                    if (earlier != null && earlier.buyerId().equals(to.buyerId())) {
                        return settlement;
                    }
                    if (earlier != null || row.status() != PurchaseState.OWNERLESS) {
                        throw new Problem(
                                ErrorCode.LEDGER_CONFLICT,
                                "Only an OWNERLESS purchase that nobody has presented can be assigned.");
                    }
                    return settlement
                            .claimed(new Presentation(
                                    to.buyerId(),
                                    requireNonNull(row.evidence().facts()).productId(),
                                    to.audit()))
                            .hurried();
                });
        return Response.ok(PurchaseViews.of(Purchases.attend(ports, setup, claimed), request));
    }

    /** Corrects an assignment. Of two corrections that race, the second finds another owner than it expects. */
    public static Response reassign(Ports ports, Request request) {
        Correction asked = request.body(body -> new Correction(
                body.text("fromBuyerId", Text.BUYER_ID),
                body.text("buyerId", Text.BUYER_ID),
                Audit.withReason(request, body, ports.now())));
        Purchase after =
                Purchases.change(ports, PurchaseRoutes.find(ports, request).ref(), settlement -> {
                    Purchase row = settlement.before();
                    if (!row.wasAssigned() || settlement.isOwnedByToken()) {
                        throw new Problem(
                                ErrorCode.LEDGER_CONFLICT,
                                "Only a purchase that an operator assigned can be reassigned.");
                    }
                    String owner = requireNonNull(row.buyerId());
                    if (owner.equals(asked.to())) {
                        return settlement;
                    }
                    if (!owner.equals(asked.from())) {
                        throw Problem.changedMeanwhile("fromBuyerId", "buyerId", owner);
                    }
                    return settlement.reassigned(asked.to(), asked.audit());
                });
        return Response.ok(PurchaseViews.of(after, request));
    }

    /** Ends our tries and its alarm. It moves no points, and news from the store or the member still counts. */
    public static Response dismiss(Ports ports, Request request) {
        Audit audit = request.body(body -> Audit.withReason(request, body, ports.now()));
        Purchase after =
                Purchases.change(ports, PurchaseRoutes.find(ports, request).ref(), settlement -> {
                    String ledger = settlement.before().ledger();
                    Audit earlier = settlement.before().dismissal();
                    if (earlier != null) {
                        if (Objects.equals(earlier.actor(), audit.actor())
                                && Objects.equals(earlier.reason(), audit.reason())) {
                            return settlement;
                        }
                        throw new Problem(
                                ErrorCode.LEDGER_CONFLICT, earlier.actor() + " has already dismissed this purchase.");
                    }
                    if (settlement.hasPointsComing()) {
                        throw new Problem(
                                ErrorCode.LEDGER_CONFLICT,
                                "Its product has points by now, so it is about to be granted.");
                    }
                    if (!PurchaseRoutes.NEEDING_A_PERSON.contains(ledger)) {
                        throw new Problem(
                                ErrorCode.LEDGER_CONFLICT,
                                "Only a purchase in " + PurchaseRoutes.NEEDING_A_PERSON + " can be dismissed.");
                    }
                    return settlement.dismissed(audit);
                });
        return Response.ok(PurchaseViews.of(after, request));
    }
}
