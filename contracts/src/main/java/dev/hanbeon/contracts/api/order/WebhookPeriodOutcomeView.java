package dev.hanbeon.contracts.api.order;

import org.jspecify.annotations.Nullable;

/** @param continuation null once the whole period is done */
public record WebhookPeriodOutcomeView(
        int changed, @Nullable String continuation) {}
