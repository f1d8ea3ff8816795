package dev.hanbeon.contracts.api.order;

import org.jspecify.annotations.Nullable;

public record CancelRequest(
        String actor, @Nullable String reason, @Nullable Boolean restock) {}
