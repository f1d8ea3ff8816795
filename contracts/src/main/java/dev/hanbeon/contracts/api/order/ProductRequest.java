package dev.hanbeon.contracts.api.order;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record ProductRequest(
        String name,
        long price,
        @Nullable Boolean taxFree,
        @Nullable Boolean onSale,
        @Nullable Long expectedVersion,
        @Nullable Boolean digital) {}
