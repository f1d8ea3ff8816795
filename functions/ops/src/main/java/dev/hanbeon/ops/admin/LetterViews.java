package dev.hanbeon.ops.admin;

import dev.hanbeon.ops.ledger.LetterHistoryEntry;
import dev.hanbeon.ops.ledger.LetterFailure;
import dev.hanbeon.ops.ledger.Letter;
import dev.hanbeon.ops.ledger.Origin;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A letter as operators see it. Only the route for one letter adds the body and the history. */
record LetterViews(
        String id,
        Letter.Status status,
        Origin origin,
        @Nullable String eventType,
        @Nullable String orderId,
        LetterFailure.Cause cause,
        @Nullable Integer attempts,
        @Nullable String error,
        Instant createdAt,
        Instant failedAt,
        int failures,
        int replays,
        int automaticReplays,
        @Nullable String destination,
        @Nullable Instant nextReplayAt,
        @Nullable String body,
        @Nullable List<LetterHistoryEntry.Line> history) {
    static LetterViews of(Letter letter) {
        return of(letter, null, null);
    }

    static LetterViews of(Letter letter, @Nullable String body, @Nullable List<LetterHistoryEntry.Line> history) {
        return new LetterViews(
                letter.id(),
                letter.status(),
                letter.origin(),
                letter.subject().eventType(),
                letter.subject().orderId(),
                letter.failure().cause(),
                letter.failure().attempts(),
                letter.failure().error(),
                letter.createdAt(),
                letter.failure().at(),
                letter.failures(),
                letter.replay().count(),
                letter.replay().automatic(),
                letter.replay().destination(),
                letter.replay().dueAt(),
                body,
                history);
    }
}
