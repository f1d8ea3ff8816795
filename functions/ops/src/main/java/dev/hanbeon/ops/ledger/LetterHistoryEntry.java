package dev.hanbeon.ops.ledger;

import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Range;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** One line of a letter's history. Each has its own row, so that the history has no limit and drops no audit. */
public record LetterHistoryEntry(String letterId, int sequence, Line line) implements Stored {
    public static final RowType<LetterHistoryEntry> TYPE =
            RowType.declare("dead-letter-entry", 1, LetterHistoryEntry.class);

    private static final String PREFIX = "entry#";
    private static final int LINES_SEARCHED = 100;

    public enum Kind {
        FAILED,
        REPLAY_REQUESTED,
        SEND_REPEATED,
        SENT,
        NOT_SENT,
        DISCARDED
    }

    /** @param audit absent when no person did it */
    public record Line(
            Kind kind,
            Instant at,
            @Nullable LetterFailure failure,
            @Nullable String destination,
            @Nullable Audit audit) {}

    public static List<LetterHistoryEntry> all(Rows rows, String letterId) {
        return rows.all(
                TYPE, Range.of(Letter.partitionOf(letterId), LINES_SEARCHED).startingWith(PREFIX));
    }

    public LetterHistoryEntry withFailure(LetterFailure failure) {
        return new LetterHistoryEntry(
                letterId, sequence, new Line(line.kind, line.at, failure, line.destination, line.audit));
    }

    /** The latest lines, oldest first. */
    public static List<Line> latest(Rows rows, String letterId, int limit) {
        Range range = Range.of(Letter.partitionOf(letterId), limit)
                .startingWith(PREFIX)
                .reversed();
        return rows.query(TYPE, range).items().stream()
                .sorted(Comparator.comparingInt(LetterHistoryEntry::sequence))
                .map(LetterHistoryEntry::line)
                .toList();
    }

    /** Who asked for the latest replay or discard. Null if no person did. */
    public static @Nullable Audit lastDecidedBy(Rows rows, String letterId) {
        return latest(rows, letterId, LINES_SEARCHED).stream()
                .filter(line -> line.kind() == Kind.REPLAY_REQUESTED || line.kind() == Kind.DISCARDED)
                .reduce((earlier, later) -> later)
                .map(Line::audit)
                .orElse(null);
    }

    @Override
    public Key key() {
        return new Key(Letter.partitionOf(letterId), PREFIX + String.format(Locale.ROOT, "%09d", sequence));
    }
}
