package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
