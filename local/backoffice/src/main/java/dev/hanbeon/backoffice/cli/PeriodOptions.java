package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.facts.Period;
import dev.hanbeon.terminal.Format;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A run of Korean days, with both ends included. */
final class PeriodOptions {
    @Option(
            names = "--from",
            paramLabel = "DATE",
            converter = Times.DayReader.class,
            description = "The first day on which orders were made. " + Times.DAY)
    Times.@Nullable Day first;

    @Option(
            names = "--to",
            paramLabel = "DATE",
            converter = Times.DayReader.class,
            description = "The last such day, included.")
    Times.@Nullable Day last;

    Period period(OperatorCommand command) {
        LocalDate from = first == null ? null : first.at(command::now);
        LocalDate to = last == null ? null : last.at(command::now);
        if (from != null && to != null && from.isAfter(to)) {
            throw command.mistake("--from must not be after --to");
        }
        return new Period(
                from == null ? null : from.atStartOfDay(Format.KOREA).toInstant(),
                to == null ? null : to.plusDays(1).atStartOfDay(Format.KOREA).toInstant());
    }
}
