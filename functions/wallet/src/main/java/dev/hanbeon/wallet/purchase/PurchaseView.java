package dev.hanbeon.wallet.purchase;

import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.wallet.store.Environment;
import dev.hanbeon.wallet.store.Facts;
import dev.hanbeon.wallet.store.Platform;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A purchase in a reply. It never holds Google's token, with which anyone could claim an ownerless one. */
record PurchaseView(
        String purchaseId,
        Status status,
        String app,
        Platform platform,
        @Nullable String buyerId,
        @Nullable String productId,
        @Nullable Integer quantity,
        @Nullable Environment environment,
        @Nullable String storeOrderId,
        Facts.@Nullable Money paid,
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

    static PurchaseView of(Purchase row, Request request) {
        Optional<Facts> facts = Optional.ofNullable(row.evidence().facts());
        Purchase.Grant grant = row.grant();
        return new PurchaseView(
                row.ref().purchaseId(),
                row.status(),
                row.ref().app(),
                row.ref().platform(),
                row.buyerId(),
                facts.map(Facts::productId).orElse(null),
                facts.map(Facts::quantity).orElse(null),
                facts.map(Facts::environment).orElse(null),
                facts.map(Facts::storeOrderId).orElse(null),
                facts.map(Facts::paid).orElse(null),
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
                Optional.ofNullable(row.errand()).map(Errand::lastError).orElse(null),
                Optional.ofNullable(row.claim()).map(Claim::buyerId).orElse(null),
                Optional.ofNullable(row.claim()).map(Claim::audit).orElse(null),
                row.wasAssigned(),
                row.dismissal());
    }
}
