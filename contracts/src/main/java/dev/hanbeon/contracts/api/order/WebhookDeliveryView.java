package dev.hanbeon.contracts.api.order;

import dev.hanbeon.contracts.api.AuditView;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One fact on its way to one endpoint.
 *
 * @param orderId null for a test event
 * @param tries the latest 50 of {@code tryCount}, oldest first
 * @param by who last resent or dismissed it, or asked for the test
 * @param body only when the delivery is read by its id
 */
public record WebhookDeliveryView(
        String deliveryId,
        String webhookId,
        String endpoint,
        String eventType,
        @Nullable String orderId,
        WebhookStatus status,
        Instant createdAt,
        @Nullable Instant nextTryAt,
        long tryCount,
        List<Try> tries,
        @Nullable AuditView by,
        @Nullable String body) {

    public @Nullable Try lastTry() {
        return tries.isEmpty() ? null : tries.get(tries.size() - 1);
    }

    /** @param reply the start of a refusal's body */
    public record Try(
            Instant at,
            WebhookOutcome outcome,
            @Nullable Integer httpStatus,
            @Nullable String reply) {}
}
