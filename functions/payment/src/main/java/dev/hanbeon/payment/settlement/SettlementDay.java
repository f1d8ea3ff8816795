package dev.hanbeon.payment.settlement;

import dev.hanbeon.payment.comparison.Calendar;
import dev.hanbeon.payment.comparison.Comparison;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One Korean day's settlements. A visit goes {@code FETCH → SUM → REST}: it stores what Toss lists under this day, and
 * then adds up our entries of this day. On a weekly or monthly cycle those are other transactions, so storing a
 * settlement has its entry's day summed again.
 *
 * @param deposits what Toss lists under this day, by the date on which it is paid
 * @param sums as of the last visit that ended
 * @param stale whether a settlement has arrived since the sum began
 * @param testKey whether the day was first fetched with a key for which Toss settles nothing
 * @param nextAt null once nothing more is expected
 */
@RecordBuilder
public record SettlementDay(
        LocalDate date,
        Position position,
        SortedMap<LocalDate, Deposit> deposits,
        @Nullable DaySums sums,
        boolean stale,
        boolean testKey,
        @Nullable Instant fetchedAt,
        @Nullable Instant nextAt,
        @Nullable Instant failingSince,
        @Nullable String lastError)
        implements Stored, SettlementDayBuilder.With {
    public static final RowType<SettlementDay> TYPE = RowType.declare("settlement-day", 1, SettlementDay.class);

    static final String PARTITION = "settlements";

    /** The owner list of days that have a next step. */
    static final String AGENDA = "settlements-due";

    /** Toss lists a day "on the next", at no stated hour. So it is read in that night, and again after these many days. */
    private static final int SECOND_FETCH = 1;

    private static final int LAST_FETCH = 3;

    private static final int MAX_PASSES = 3;
    private static final Duration TIME_TO_FETCH = Duration.ofHours(1);
    private static final Duration WHILE_OTHER_DAYS_ARE_UNREAD = Duration.ofHours(6);

    public enum Phase {
        FETCH,
        SUM,
        REST
    }

    /**
     * The fence: a step counts only if the day still stands where the step began.
     *
     * @param lastKey the transaction that ended the page before
     * @param news whether this pass has found a settlement that is new or changed
     * @param running the sums so far, in the phase {@code SUM}
     */
    @RecordBuilder
    public record Position(
            long step,
            Phase phase,
            int pass,
            int page,
            @Nullable String lastKey,
            boolean news,
            DaySums running) implements SettlementDayPositionBuilder.With {
        Position starting(Phase next, int nextPass) {
            return new Position(step + 1, next, nextPass, 1, null, false, DaySums.NONE);
        }
    }

    public record Deposit(long amount, long otherSystems) {}

    static SettlementDay opened(LocalDate date, Instant now) {
        return SettlementDayBuilder.builder()
                .date(date)
                .position(new Position(0, Phase.FETCH, 1, 1, null, false, DaySums.NONE))
                .deposits(new TreeMap<>())
                .nextAt(now)
                .build();
    }

    /** For an operator who runs the day's comparison. On a long cycle its entries are listed under a later day. */
    public static void fetchAgain(Tx tx, LocalDate date) {
        SettlementDay day = find(tx, date).orElseGet(() -> opened(date, tx.now()));
        tx.put(day.fetching(tx.now()));
        for (LocalDate later : day.sums == null ? Set.<LocalDate>of() : day.sums.laterListingDays(date)) {
            find(tx, later).ifPresent(listing -> tx.put(listing.fetching(tx.now())));
        }
    }

    /** For a day whose entries or their settlements have changed. One that is not yet open will be summed anyway. */
    public static void sumAgain(Tx tx, LocalDate date) {
        find(tx, date)
                // Putting it unchanged guards against a sum that begins before this commit.
                .map(day -> day.stale || day.position.phase() == Phase.FETCH
                        ? day
                        : day.withStale(true).withNextAt(tx.now()))
                .ifPresent(tx::put);
    }

    static Instant lastFetchOf(LocalDate date) {
        return Calendar.comparableAt(date.plusDays(LAST_FETCH));
    }

    static Optional<SettlementDay> find(Tx tx, LocalDate date) {
        return tx.get(TYPE, keyOf(date));
    }

    SettlementDay woken(Instant now) {
        return nextFetch().filter(at -> !now.isBefore(at)).isPresent()
                ? withPosition(position.starting(Phase.FETCH, 1))
                : summing();
    }

    /** @param times 1 to count the row, and -1 to take it out */
    SettlementDay counting(SettlementRow row, int times) {
        long amount = times * row.listed().payout();
        SortedMap<LocalDate, Deposit> changed = new TreeMap<>(deposits);
        changed.merge(
                row.listed().paidOutDate(),
                new Deposit(amount, row.orderId() == null ? amount : 0),
                (old, more) -> new Deposit(old.amount + more.amount, old.otherSystems + more.otherSystems));
        return withDeposits(changed);
    }

    SettlementDay stepped(boolean news) {
        return withPosition(position.withStep(position.step() + 1).withNews(position.news() || news));
    }

    /** A day that has failed keeps its age until its list is read to the end, or a list that starts over would reset it. */
    SettlementDay pageRead(@Nullable String lastKey) {
        return stepped(false)
                .with(b -> b.position(b.position().withPage(position.page() + 1).withLastKey(lastKey)));
    }

    /** Pages are numbered, so a row can slip between two of them. A long list is read until a pass brings no news. */
    SettlementDay listRead(boolean withTestKey, Instant now) {
        SettlementDay answered = withFailingSince(null).withLastError(null);
        return position.page() > 1 && position.news() && position.pass() < MAX_PASSES
                ? answered.withPosition(position.starting(Phase.FETCH, position.pass() + 1))
                : answered.summing().withFetchedAt(now).withTestKey(fetchedAt == null ? withTestKey : testKey);
    }

    SettlementDay failed(String error, boolean startOver, Instant now) {
        Instant since = failingSince == null ? now : failingSince;
        return stepped(false)
                .with(b -> b.position(startOver ? position.starting(Phase.FETCH, 1) : b.position())
                        .failingSince(since)
                        .lastError(error)
                        .nextAt(now.plus(LedgerState.waitAfter(since, now))));
    }

    SettlementDay summedUpTo(DaySums running) {
        return withPosition(position.withStep(position.step() + 1).withRunning(running));
    }

    SettlementDay summed(DaySums whole, Instant now) {
        Instant next = Stream.concat(nextFetch().stream(), nextVerdict(whole, now).stream())
                .min(Comparator.naturalOrder())
                .orElse(null);
        return with(
                b -> b.position(position.starting(Phase.REST, 1)).sums(whole).nextAt(stale ? now : next));
    }

    boolean isFetchedForGood() {
        return nextFetch().isEmpty();
    }

    boolean isDue(Instant now) {
        return nextAt != null && !now.isBefore(nextAt);
    }

    /** A day that fails keeps its age. */
    private SettlementDay fetching(Instant now) {
        return withPosition(position.starting(Phase.FETCH, 1)).withNextAt(now);
    }

    private SettlementDay summing() {
        return withPosition(position.starting(Phase.SUM, 1)).withStale(false);
    }

    private Optional<Instant> nextFetch() {
        return Stream.of(0, SECOND_FETCH, LAST_FETCH)
                .map(days -> Calendar.comparableAt(date.plusDays(days)))
                .filter(at -> fetchedAt == null || fetchedAt.isBefore(at))
                .findFirst();
    }

    /** When an unsettled entry can next turn out to be overdue. */
    private Optional<Instant> nextVerdict(DaySums whole, Instant now) {
        List<Instant> times = whole.unsettledMethods().stream()
                .map(method -> Calendar.comparableAt(
                                whole.expectedBy(date, method).plusDays(LAST_FETCH))
                        .plus(TIME_TO_FETCH))
                .filter(now::isBefore)
                .sorted()
                .toList();
        return whole.watched() == 0
                ? Optional.empty()
                : Optional.of(times.isEmpty() ? now.plus(WHILE_OTHER_DAYS_ARE_UNREAD) : times.get(0));
    }

    static Key keyOf(LocalDate date) {
        return new Key(PARTITION, date.toString());
    }

    @Override
    public Key key() {
        return keyOf(date);
    }

    @Override
    public @Nullable Owner owner() {
        return nextAt == null ? null : new Owner(AGENDA, nextAt);
    }

    /** A day that cannot be fetched is on the gauge of unfinished comparisons. */
    @Override
    public @Nullable Work work() {
        return failingSince == null
                ? null
                : new Work(Comparison.KIND, Comparison.Status.INCOMPLETE.name(), failingSince);
    }
}
