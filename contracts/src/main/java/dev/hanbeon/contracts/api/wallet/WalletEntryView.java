package dev.hanbeon.contracts.api.wallet;

import dev.hanbeon.contracts.api.AuditView;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

public record WalletEntryView(
        String buyerId,
        long sequence,
        Type type,
        long points,
        long balance,
        Instant at,
        @Nullable Kind kind,
        @Nullable String app,
        @Nullable StorePlatform platform,
        @Nullable StoreEnvironment environment,
        @Nullable String purchaseId,
        @Nullable String productId,
        @Nullable StoreMoney paid,
        @Nullable String businessKey,
        @Nullable AuditView audit) {
    public enum Type {
        PURCHASE,
        REFUND,
        REVERSAL,
        GRANT,
        SPEND,
        REASSIGNMENT,
        UNRECOGNIZED
    }

    public enum Kind {
        PURCHASED,
        REWARDED,
        UNRECOGNIZED
    }
}
