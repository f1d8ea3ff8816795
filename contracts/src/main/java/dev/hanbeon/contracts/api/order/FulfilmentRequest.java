package dev.hanbeon.contracts.api.order;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record FulfilmentRequest(
        @Nullable String actor, @Nullable String reason) {}
