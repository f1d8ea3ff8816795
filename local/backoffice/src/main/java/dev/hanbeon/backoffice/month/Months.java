package dev.hanbeon.backoffice.month;

import dev.hanbeon.backoffice.sheets.Wording;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.payment.MonthTally;
import dev.hanbeon.contracts.api.payment.MonthView;
import dev.hanbeon.contracts.api.payment.SettledEntryView;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.BiConsumer;

/** What the command and the console share about a month. */
public final class Months {
    /** What reaches the bank on one day. */
    public record BankDay(LocalDate date, long amount, long otherSystems) {}

    private Months() {}

    public static Optional<YearMonth> parse(String text) {
        return text.matches("20\\d\\d-(0[1-9]|1[0-2])") ? Optional.of(YearMonth.parse(text)) : Optional.empty();
    }

    /** Hands over each entry with the day of reading, and keeps none. The figures are the sums of those entries. */
    public static MonthView readEveryEntry(
            HanbeonClient client, YearMonth month, BiConsumer<SettledEntryView, LocalDate> each) {
        // Read first, so that a month that is called final was so before its entries were read.
        MonthView standing = client.money().month(month);
        MonthTally tally = new MonthTally(month);
        for (LocalDate date : tally.dates()) {
            client.money().settlements(date).stream().forEach(line -> {
                tally.add(line);
                each.accept(line, standing.asOf());
            });
        }
        return tally.view(standing.asOf(), standing.reasons(), List.of(), standing.deposits());
    }

    public static List<BankDay> atTheBank(MonthView month) {
        Map<LocalDate, BankDay> days = new TreeMap<>();
        for (MonthView.Deposit part : month.deposits()) {
            days.merge(
                    part.paidOutDate(),
                    new BankDay(part.paidOutDate(), part.amount(), part.otherSystems()),
                    (one, other) ->
                            new BankDay(one.date, one.amount + other.amount, one.otherSystems + other.otherSystems));
        }
        return List.copyOf(days.values());
    }

    public static Wording progressAt(SettledEntryView line) {
        return Wording.of("progress.month", line.entry().date().toString());
    }

    public static Wording why(MonthView.Reason reason) {
        Wording why = Wording.of("month." + reason.cause(), spans(reason.dates()));
        return reason.lastError() == null ? why : Wording.of("month.lastError", why, reason.lastError());
    }

    /** Days that follow each other are written as {@code 2027-03-01 ~ 2027-03-09}. */
    public static String spans(List<LocalDate> dates) {
        StringJoiner spans = new StringJoiner(", ");
        for (LocalDate first : dates) {
            if (!dates.contains(first.minusDays(1))) {
                LocalDate last = first;
                while (dates.contains(last.plusDays(1))) {
                    last = last.plusDays(1);
                }
                spans.add(last.equals(first) ? first.toString() : first + " ~ " + last);
            }
        }
        return spans.toString();
    }
}
