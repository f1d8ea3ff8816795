package dev.hanbeon.contracts.api.order;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** @param continuation from the reply before, to go on where it stopped */
@RecordBuilder
public record WebhookPeriodRequest(
        Instant createdFrom,
        Instant createdBefore,
        @Nullable String endpoint,
        @Nullable WebhookStatus status,
        String actor,
        String reason,
        @Nullable String continuation)
        implements WebhookPeriodRequestBuilder.With {}
