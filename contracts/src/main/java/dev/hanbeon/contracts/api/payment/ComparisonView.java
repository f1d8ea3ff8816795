package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param history the runs that operators asked for; left out of lists
 * @param empty true if the day is left out of the list, because it was never scheduled and holds nothing of ours
 */
public record ComparisonView(
        LocalDate date,
        Status status,
        long run,
        Phase phase,
        long transactions,
        long foreign,
        long entries,
        long paidAnotherWay,
        Counts differences,
        Instant since,
        @Nullable Instant nextAt,
        @Nullable Instant finishedAt,
        @Nullable String lastError,
        @Nullable List<AuditRecordView> history,
        @Nullable Boolean empty) {
    public enum Status {
        MATCHED,
        MISMATCHED,
        INCOMPLETE,
        UNRECOGNIZED
    }

    public enum Phase {
        TOSS,
        LEDGER,
        REVIEW,
        DONE,
        UNRECOGNIZED
    }

    public record Counts(long pending, long open, long resolved, long acknowledged) {}
}
