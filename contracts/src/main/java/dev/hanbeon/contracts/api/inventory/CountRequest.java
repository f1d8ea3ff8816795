package dev.hanbeon.contracts.api.inventory;

import org.jspecify.annotations.Nullable;

public record CountRequest(
        long available,
        long expectedAvailable,
        @Nullable String actor,
        @Nullable String reason) {}
