package dev.hanbeon.contracts.api.ops;

import dev.hanbeon.contracts.api.AuditView;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One message for one consumer. */
public record DeadLetterView(
        String id,
        DeadLetterStatus status,
        Origin origin,
        @Nullable String eventType,
        @Nullable String orderId,
        DeadLetterCause cause,
        @Nullable Long attempts,
        @Nullable String error,
        Instant createdAt,
        Instant failedAt,
        long failures,
        long replays,
        long automaticReplays,
        @Nullable String destination,
        @Nullable Instant nextReplayAt,
        @Nullable String body,
        @Nullable List<HistoryEntry> history) {
    public record Origin(
            @Nullable String service,
            @Nullable String queue,
            @Nullable String consumer) {}

    public record HistoryEntry(
            Kind kind,
            Instant at,
            @Nullable Failure failure,
            @Nullable String destination,
            @Nullable AuditView audit) {}

    public enum Kind {
        FAILED,
        REPLAY_REQUESTED,
        SEND_REPEATED,
        SENT,
        NOT_SENT,
        DISCARDED,
        UNRECOGNIZED
    }

    public record Failure(
            DeadLetterCause cause,
            @Nullable Long attempts,
            @Nullable String error,
            Instant at) {}
}
