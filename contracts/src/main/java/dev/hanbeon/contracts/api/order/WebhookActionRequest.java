package dev.hanbeon.contracts.api.order;

import org.jspecify.annotations.Nullable;

public record WebhookActionRequest(
        @Nullable String actor, @Nullable String reason) {}
