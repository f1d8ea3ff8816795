package dev.hanbeon.contracts.api.ops;

import org.jspecify.annotations.Nullable;

public record DiscardRequest(
        String actor, String reason, @Nullable DeadLetterStatus expectedStatus) {}
