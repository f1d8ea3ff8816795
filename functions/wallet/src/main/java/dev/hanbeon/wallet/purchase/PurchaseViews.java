package dev.hanbeon.wallet.purchase;

import dev.hanbeon.contracts.api.wallet.PurchaseLedger;
import dev.hanbeon.contracts.api.wallet.PurchaseStatus;
import dev.hanbeon.contracts.api.wallet.PurchaseView;
import dev.hanbeon.contracts.api.wallet.StoreEnvironment;
import dev.hanbeon.contracts.api.wallet.StorePlatform;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.purchase.Purchase.Presentation;
import java.util.Optional;

/** A purchase in a reply. It never holds Google's token, with which anyone could present an ownerless purchase. */
final class PurchaseViews {
    private PurchaseViews() {}

    static PurchaseView of(Purchase row, Request request) {
        Optional<PurchaseFacts> facts = Optional.ofNullable(row.evidence().facts());
        Purchase.Grant grant = row.grant();
        return new PurchaseView(
                row.ref().purchaseId(),
                Enums.as(PurchaseStatus.class, row.status()),
                row.ref().app(),
                Enums.as(StorePlatform.class, row.ref().platform()),
                row.createdAt(),
                row.buyerId(),
                facts.map(PurchaseFacts::productId).orElse(null),
                facts.map(PurchaseFacts::quantity).orElse(null),
                facts.map(known -> Enums.as(StoreEnvironment.class, known.environment()))
                        .orElse(null),
                facts.map(PurchaseFacts::storeOrderId).orElse(null),
                facts.map(PurchaseFacts::paid).orElse(null),
                grant == null ? null : grant.points(),
                grant == null ? null : grant.takenBack(),
                request.isAdmin() ? handlingOf(row) : null);
    }

    /** For operators alone. */
    private static PurchaseView.Handling handlingOf(Purchase row) {
        Optional<Presentation> presentation = Optional.ofNullable(row.presentation());
        return new PurchaseView.Handling(
                row.ref().key("purchase"),
                PurchaseLedger.valueOf(row.ledger()),
                row.work().since(),
                row.evidence().consumed(),
                Optional.ofNullable(row.due()).map(Due::at).orElse(null),
                Optional.ofNullable(row.followUp())
                        .map(StoreFollowUp::lastError)
                        .orElse(null),
                presentation.map(Presentation::buyerId).orElse(null),
                row.wasAssigned(),
                presentation.map(Presentation::audit).map(Audit::view).orElse(null),
                Optional.ofNullable(row.dismissal()).map(Audit::view).orElse(null));
    }
}
