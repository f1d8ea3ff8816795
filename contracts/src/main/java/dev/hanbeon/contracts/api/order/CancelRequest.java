package dev.hanbeon.contracts.api.order;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record CancelRequest(
        String actor, @Nullable String reason, @Nullable Boolean restock) {}
