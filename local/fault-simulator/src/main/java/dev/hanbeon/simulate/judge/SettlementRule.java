package dev.hanbeon.simulate.judge;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.summingLong;

import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulators.toss.Books.Settlement;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.util.List;

/** After a night, the stored payouts are Toss's own, and each that does not fit its money entry has been noticed. */
final class SettlementRule extends Rule {
    private static final ZoneOffset KOREA = ZoneOffset.ofHours(9);

    /** Settlements are fetched from 01:00, and a chore runs every quarter of an hour. */
    private static final LocalTime FETCHED_BY = LocalTime.of(1, 45);

    private static final Duration TIME_FOR_A_CHORE = Duration.ofMinutes(30);

    SettlementRule(Bench bench) {
        super(bench);
    }

    @Override
    void atEnd() {
        List<Settlement> due = evidence.settlements().stream()
                .filter(row -> evidence.now().isAfter(nextDay(row, FETCHED_BY)))
                .filter(row -> isScheduled(row.soldDate()) && !waitsAfterAnOutage(row.soldDate()))
                .toList();
        due.stream()
                .collect(groupingBy(Settlement::soldDate, summingLong(Settlement::payout)))
                .forEach((date, atToss) -> require(
                        atToss == deposits(date),
                        Check.PAYOUTS_COUNTED_ONCE,
                        () -> "Toss pays " + atToss + " for " + date + ", and we count " + deposits(date)));
        for (Settlement row : due) {
            for (StoredRow entry : rows().all("money")) {
                if (isEntryOf(row, entry) && !awaitsTheNextChore(row.soldDate())) {
                    boolean differs = entry.number("amount") != Math.abs(row.amount());
                    require(
                            differs == isNoted(row),
                            Check.WRONG_PAYOUT_NOTED,
                            () -> entry + " has " + entry.number("amount") + ", and Toss settles " + row.amount());
                }
            }
        }
    }

    /** A run that starts just before midnight has sold on a day before the first chore, which no schedule reaches. */
    private boolean isScheduled(LocalDate date) {
        return rows().all("comparison").stream()
                .anyMatch(day -> day.text("date").equals(date.toString()));
    }

    /** A run can end while a day that Toss failed to list waits for its next try, on the gauge. */
    private boolean waitsAfterAnOutage(LocalDate date) {
        return rows().all("settlement-day").stream()
                .anyMatch(day -> day.text("date").equals(date.toString()) && day.isListedAs("INCOMPLETE"));
    }

    /** An entry that is corrected after its night has its day fetched again, and a run can end before that. */
    private boolean awaitsTheNextChore(LocalDate date) {
        return rows().all("settlement-day").stream()
                .filter(day -> day.text("date").equals(date.toString()) && day.has("fetchedAt"))
                .filter(day -> day.text("position", "phase").equals("FETCH") && day.has("nextAt"))
                .anyMatch(day ->
                        Instant.parse(day.text("nextAt")).plus(TIME_FOR_A_CHORE).isAfter(evidence.now()));
    }

    private long deposits(LocalDate soldDate) {
        return rows().all("settlement-day").stream()
                .filter(day -> day.text("date").equals(soldDate.toString()))
                .flatMap(day -> day.at("deposits").valueStream())
                .mapToLong(deposit -> deposit.path("amount").asLong())
                .sum();
    }

    /** An entry that was recorded after the night's fetch is compared by the next one. */
    private static boolean isEntryOf(Settlement row, StoredRow entry) {
        return entry.optional("transactionKey").asText("").equals(row.transactionKey())
                && row.orderId().equals(entry.subject() + "_" + entry.number("attempt"))
                && entry.text("kind").equals(row.amount() > 0 ? "CHARGE" : "REFUND")
                && Instant.parse(entry.text("recordedAt")).isBefore(nextDay(row, LocalTime.MIDNIGHT));
    }

    /** If Toss's transactions have that amount too, the comparison's own difference stands for both. */
    private boolean isNoted(Settlement row) {
        return rows().all("difference").stream()
                .anyMatch(difference ->
                        List.of("PAYOUT_DIFFERS", "AMOUNT_DIFFERS").contains(difference.text("kind"))
                                && Math.abs(difference.number("listed", "amount")) == Math.abs(row.amount())
                                && difference.text("listed", "transactionKey").equals(row.transactionKey())
                                && !difference.status().equals("RESOLVED"));
    }

    private static Instant nextDay(Settlement row, LocalTime time) {
        return row.soldDate().plusDays(1).atTime(time).toInstant(KOREA);
    }
}
