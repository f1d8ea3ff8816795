package dev.hanbeon.contracts.api.order;

import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.events.UnderWay;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The removal of one buyer's personal data.
 *
 * @param buyerId absent once it has ended
 * @param awaiting the services that have yet to answer
 */
public record ErasureView(
        String erasureId,
        ErasureStatus status,
        @Nullable String buyerId,
        String anonymousId,
        long ordersErased,
        List<String> awaiting,
        List<UnderWay> underWay,
        AuditView requestedBy,
        @Nullable Instant nextAt,
        @Nullable Instant endedAt) {}
