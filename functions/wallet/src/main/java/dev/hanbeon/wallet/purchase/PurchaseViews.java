package dev.hanbeon.wallet.purchase;

import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.wallet.provider.PurchaseEnvironment;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.provider.Platform;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A purchase in a reply. It never holds Google's token, with which anyone could claim an ownerless one. */
record PurchaseViews(
        String purchaseId,
        PurchaseState status,
        String app,
        Platform platform,
        @Nullable String buyerId,
        @Nullable String productId,
        @Nullable Integer quantity,
        @Nullable PurchaseEnvironment environment,
        @Nullable String storeOrderId,
        PurchaseFacts.@Nullable Money paid,
        @Nullable Long points,
        @Nullable Long refundedPoints,
        Instant createdAt,
        @Nullable Handling handling) {

    /** For operators alone. */
    record Handling(
            String businessKey,
            String ledger,
            Instant since,
            boolean consumed,
            @Nullable Instant nextTryAt,
            @Nullable String lastError,
            @Nullable String claimant,
            @Nullable Audit claimedBy,
            boolean reassignable,
            @Nullable Audit dismissal) {}

    static PurchaseViews of(Purchase row, Request request) {
        Optional<PurchaseFacts> facts = Optional.ofNullable(row.evidence().facts());
        Purchase.Grant grant = row.grant();
        return new PurchaseViews(
                row.ref().purchaseId(),
                row.status(),
                row.ref().app(),
                row.ref().platform(),
                row.buyerId(),
                facts.map(PurchaseFacts::productId).orElse(null),
                facts.map(PurchaseFacts::quantity).orElse(null),
                facts.map(PurchaseFacts::environment).orElse(null),
                facts.map(PurchaseFacts::storeOrderId).orElse(null),
                facts.map(PurchaseFacts::paid).orElse(null),
                grant == null ? null : grant.points(),
                grant == null ? null : grant.takenBack(),
                row.createdAt(),
                request.isAdmin() ? handlingOf(row) : null);
    }

    private static Handling handlingOf(Purchase row) {
        return new Handling(
                row.ref().key("purchase"),
                row.ledger(),
                row.work().since(),
                row.evidence().consumed(),
                Optional.ofNullable(row.due()).map(Due::at).orElse(null),
                Optional.ofNullable(row.errand()).map(StoreFollowUp::lastError).orElse(null),
                Optional.ofNullable(row.claim()).map(Presentation::buyerId).orElse(null),
                Optional.ofNullable(row.claim()).map(Presentation::audit).orElse(null),
                row.wasAssigned(),
                row.dismissal());
    }
}
