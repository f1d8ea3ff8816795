package dev.hanbeon.ops.ledger;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.ops.ledger.LetterHistoryEntry.Kind;
import dev.hanbeon.ops.ledger.LetterHistoryEntry.Line;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One message that one consumer was given up on. The id comes from those two alone, so a replay that fails again comes
 * back to this row, and to its count of automatic replays.
 *
 * @param failure the latest
 * @param bodyParts how many {@link BodyPart} rows hold the body
 * @param entries how many {@link LetterHistoryEntry} rows hold the history
 */
@RecordBuilder
public record Letter(
        String id,
        Origin origin,
        Subject subject,
        Instant createdAt,
        int bodyParts,
        LetterFailure failure,
        int failures,
        int entries,
        Status status,
        Replay replay)
        implements Stored, LetterBuilder.With {
    public static final RowType<Letter> TYPE = RowType.declare("dead-letter", 1, Letter.class);
    public static final String DUE_KIND = "replay";
    public static final String WORK_KIND = "dead-letter";

    /** The pause before each automatic replay. There are no more than these. */
    private static final List<Duration> BACK_OFF =
            List.of(Duration.ofMinutes(1), Duration.ofMinutes(5), Duration.ofMinutes(30));

    /** Longer than any function of this service runs. */
    private static final Duration SEND_LEASE = Duration.ofMinutes(1);

    private static final int MAX_SENDS = 5;

    public enum Status {
        /** Waits for a person. */
        OPEN,
        /** Waits for its automatic replay. */
        SCHEDULED,
        /** A replay is decided, and not known to be sent. */
        REPLAYING,
        REPLAYED,
        DISCARDED
    }

    /**
     * @param count replays begun, by anyone; it is the row's generation
     * @param destination where the latest went
     * @param sends tries to send the latest
     */
    @RecordBuilder
    public record Replay(
            int count,
            int automatic,
            @Nullable String destination,
            int sends,
            @Nullable Instant dueAt) implements LetterReplayBuilder.With {
        static final Replay NONE = new Replay(0, 0, null, 0, null);
    }

    /** One transition, and the line that it adds to the history. */
    public record Step(Letter letter, LetterHistoryEntry entry) {
        public Letter commitIn(Tx tx) {
            tx.put(letter);
            tx.put(entry);
            return letter;
        }
    }

    public static Key keyOf(String id) {
        return new Key(partitionOf(id), "letter");
    }

    public static String listOf(String orderId) {
        return "dead-letters#" + orderId;
    }

    static String partitionOf(String id) {
        return "dead-letter#" + id;
    }

    public static Step first(String id, Origin origin, Subject subject, int bodyParts, LetterFailure failure) {
        return new Letter(id, origin, subject, failure.at(), bodyParts, failure, 0, 0, Status.SCHEDULED, Replay.NONE)
                .failed(failure);
    }

    public Step failed(LetterFailure latest) {
        Letter counted = withFailure(latest).withFailures(failures + 1);
        Line line = new Line(Kind.FAILED, latest.at(), latest, null, null);
        if (status == Status.OPEN || status == Status.DISCARDED) {
            // No replay is out, so this is a second copy of the message that a person has or had before them.
            return counted.become(status, replay, line);
        }
        if (!latest.cause().mayPass() || origin.destination() == null || replay.automatic() >= BACK_OFF.size()) {
            return counted.become(Status.OPEN, replay.withDueAt(null), line);
        }
        Instant dueAt = status == Status.SCHEDULED && replay.dueAt() != null
                ? replay.dueAt()
                : latest.at().plus(BACK_OFF.get(replay.automatic()));
        return counted.become(Status.SCHEDULED, replay.withDueAt(dueAt), line);
    }

    /** Empty if it is already on its way, or sent. A discarded letter can be replayed, to undo a mistake. */
    public Optional<Step> replayedBy(Audit audit, String destination) {
        if (status != Status.REPLAYING && status != Status.REPLAYED) {
            return Optional.of(beginReplay(destination, audit, audit.at()));
        }
        if (!destination.equals(replay.destination())) {
            throw new Problem(
                    ErrorCode.LEDGER_CONFLICT, "The dead letter was already replayed to " + replay.destination() + ".");
        }
        return Optional.empty();
    }

    /** Empty if it is already discarded. */
    public Optional<Step> discardedBy(Audit audit) {
        return switch (status) {
            case OPEN, SCHEDULED ->
                Optional.of(become(
                        Status.DISCARDED,
                        replay.withDueAt(null),
                        new Line(Kind.DISCARDED, audit.at(), null, null, audit)));
            case DISCARDED -> Optional.empty();
            case REPLAYING, REPLAYED ->
                throw new Problem(
                        ErrorCode.LEDGER_CONFLICT,
                        "The dead letter is " + status + ", and a replay cannot be called back.");
        };
    }

    /** The timer: an automatic replay, or another try at a send that was never confirmed. Empty if it is not due. */
    public Optional<Step> onDue(Instant now, List<String> consumers) {
        if (replay.dueAt() == null || now.isBefore(replay.dueAt())) {
            return Optional.empty();
        }
        String destination = status == Status.SCHEDULED ? origin.destination() : replay.destination();
        if (destination == null
                || !consumers.contains(destination)
                || (status == Status.REPLAYING && replay.sends() >= MAX_SENDS)) {
            return Optional.of(
                    become(Status.OPEN, replay.withDueAt(null), new Line(Kind.NOT_SENT, now, null, destination, null)));
        }
        if (status == Status.SCHEDULED) {
            return Optional.of(beginReplay(destination, null, now));
        }
        Replay again = replay.withSends(replay.sends() + 1).withDueAt(now.plus(SEND_LEASE));
        return Optional.of(become(status, again, new Line(Kind.SEND_REPEATED, now, null, destination, null)));
    }

    /** Empty if the message has already come back, or a later replay has begun. */
    public Optional<Step> sent(long sentGeneration, Instant now) {
        return status == Status.REPLAYING && generation() == sentGeneration
                ? Optional.of(become(
                        Status.REPLAYED,
                        replay.withDueAt(null),
                        new Line(Kind.SENT, now, null, replay.destination(), null)))
                : Optional.empty();
    }

    private Step beginReplay(String destination, @Nullable Audit audit, Instant now) {
        int automatic = replay.automatic() + (audit == null ? 1 : 0);
        return become(
                Status.REPLAYING,
                new Replay(replay.count() + 1, automatic, destination, 1, now.plus(SEND_LEASE)),
                new Line(Kind.REPLAY_REQUESTED, now, null, destination, audit));
    }

    private Step become(Status next, Replay nextReplay, Line line) {
        return new Step(
                withStatus(next).withReplay(nextReplay).withEntries(entries + 1),
                new LetterHistoryEntry(id, entries + 1, line));
    }

    @Override
    public Key key() {
        return keyOf(id);
    }

    @Override
    public long generation() {
        return replay.count();
    }

    @Override
    public @Nullable Due due() {
        return replay.dueAt() == null ? null : new Due(DUE_KIND, replay.dueAt());
    }

    @Override
    public @Nullable Owner owner() {
        return subject.orderId() == null ? null : new Owner(listOf(subject.orderId()), createdAt);
    }

    @Override
    public Work work() {
        return new Work(WORK_KIND, status.name(), createdAt);
    }

    /** What a message is about, where its body can be read. */
    public record Subject(
            @Nullable String eventType, @Nullable String orderId) {}

    /**
     * Where a message was going, as far as its dead letter tells.
     *
     * @param queue the URL or ARN that the dead letter names; it is shown, and never sent to
     * @param consumer the function's name in its service
     */
    public record Origin(
            @Nullable String service,
            @Nullable String queue,
            @Nullable String consumer) {
        /** As a replay names it, such as {@code payment/on-order-payable}. */
        public @Nullable String destination() {
            return service == null || consumer == null ? null : service + "/" + consumer;
        }
    }
}
