package dev.hanbeon.contracts.api.wallet;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record WalletProductRequest(
        long points,
        @Nullable Long expectedVersion,
        @Nullable String actor,
        @Nullable String reason) {}
