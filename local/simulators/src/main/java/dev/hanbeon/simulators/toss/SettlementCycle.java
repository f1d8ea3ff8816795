package dev.hanbeon.simulators.toss;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.temporal.TemporalAdjusters;

/** How often the shop's contract has Toss settle. */
public enum SettlementCycle {
    DAILY,
    WEEKLY,
    MONTHLY,
    /** As for a test key at the real Toss. */
    NEVER;

    LocalDate soldDateOf(LocalDate paid) {
        return switch (this) {
            case DAILY, NEVER -> paid;
            case WEEKLY -> paid.with(TemporalAdjusters.nextOrSame(DayOfWeek.SUNDAY));
            case MONTHLY -> paid.with(TemporalAdjusters.lastDayOfMonth());
        };
    }
}
