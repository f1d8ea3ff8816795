package dev.hanbeon.contracts.api.wallet;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record ReceiptRequest(
        StorePlatform platform,
        String productId,
        String receipt,
        @Nullable String app,
        @Nullable String actor,
        @Nullable String reason) {}
