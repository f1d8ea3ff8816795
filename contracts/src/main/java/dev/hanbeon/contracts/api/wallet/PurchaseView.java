package dev.hanbeon.contracts.api.wallet;

import dev.hanbeon.contracts.api.AuditView;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

public record PurchaseView(
        String purchaseId,
        PurchaseStatus status,
        String app,
        StorePlatform platform,
        Instant createdAt,
        @Nullable String buyerId,
        @Nullable String productId,
        @Nullable Integer quantity,
        @Nullable StoreEnvironment environment,
        @Nullable String storeOrderId,
        @Nullable StoreMoney paid,
        @Nullable Long points,
        @Nullable Long refundedPoints,
        @Nullable Handling handling) {
    public record Handling(
            String businessKey,
            PurchaseLedger ledger,
            Instant since,
            boolean consumed,
            @Nullable Instant nextTryAt,
            @Nullable String lastError,
            @Nullable String claimant,
            boolean reassignable,
            @Nullable AuditView claimedBy,
            @Nullable AuditView dismissal) {}
}
