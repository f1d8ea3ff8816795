package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

public record MoneyTotalsView(
        LocalDate date, List<Hour> hours, @Nullable Instant countedUpTo, Comparison comparison, Instant comparableAt) {
    public record Hour(long charges, long charged, long refunds, long refunded) {}

    public enum Comparison {
        NOT_YET_COMPARED,
        INCOMPLETE,
        MATCHED,
        MISMATCHED,
        UNRECOGNIZED
    }
}
