package dev.hanbeon.ops.admin;

import dev.hanbeon.contracts.api.ops.DeadLetterCause;
import dev.hanbeon.contracts.api.ops.DeadLetterStatus;
import dev.hanbeon.contracts.api.ops.DeadLetterView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.ops.ledger.Letter;
import dev.hanbeon.ops.ledger.Letter.Origin;
import dev.hanbeon.ops.ledger.LetterFailure;
import dev.hanbeon.ops.ledger.LetterHistoryEntry;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A letter as operators see it. Only the route for one letter adds the body and the history. */
final class LetterViews {
    private LetterViews() {}

    static DeadLetterView of(Letter letter) {
        return of(letter, null, null);
    }

    static DeadLetterView of(Letter letter, @Nullable String body, @Nullable List<LetterHistoryEntry.Line> history) {
        Origin origin = letter.origin();
        DeadLetterView.Failure failure = failureOf(letter.failure());
        return new DeadLetterView(
                letter.id(),
                Enums.as(DeadLetterStatus.class, letter.status()),
                new DeadLetterView.Origin(origin.service(), origin.queue(), origin.consumer()),
                letter.subject().eventType(),
                letter.subject().orderId(),
                failure.cause(),
                failure.attempts(),
                failure.error(),
                letter.createdAt(),
                failure.at(),
                letter.failures(),
                letter.replay().count(),
                letter.replay().automatic(),
                letter.replay().destination(),
                letter.replay().dueAt(),
                body,
                history == null
                        ? null
                        : history.stream().map(LetterViews::entryOf).toList());
    }

    private static DeadLetterView.HistoryEntry entryOf(LetterHistoryEntry.Line line) {
        return new DeadLetterView.HistoryEntry(
                Enums.as(DeadLetterView.Kind.class, line.kind()),
                line.at(),
                line.failure() == null ? null : failureOf(line.failure()),
                line.destination(),
                line.audit() == null ? null : line.audit().view());
    }

    private static DeadLetterView.Failure failureOf(LetterFailure failure) {
        DeadLetterCause cause = Enums.as(DeadLetterCause.class, failure.cause());
        Long attempts = failure.attempts() == null ? null : failure.attempts().longValue();
        return new DeadLetterView.Failure(cause, attempts, failure.error(), failure.at());
    }
}
