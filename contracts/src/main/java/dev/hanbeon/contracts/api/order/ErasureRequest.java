package dev.hanbeon.contracts.api.order;

import org.jspecify.annotations.Nullable;

public record ErasureRequest(
        String buyerId, @Nullable String actor, @Nullable String reason) {}
