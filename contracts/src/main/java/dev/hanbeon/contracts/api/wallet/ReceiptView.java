package dev.hanbeon.contracts.api.wallet;

import org.jspecify.annotations.Nullable;

public record ReceiptView(
        String purchaseId,
        PurchaseStatus status,
        @Nullable Long balance,
        @Nullable Long points,
        @Nullable Boolean duplicated) {}
