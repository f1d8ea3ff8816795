package dev.hanbeon.contracts.api.order;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param url without its query
 * @param failingSince set while the endpoint is only probed
 */
public record WebhookEndpointView(
        String name,
        String url,
        List<String> events,
        @Nullable Instant failingSince) {}
