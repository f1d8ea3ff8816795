package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.StoredRow;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** One member's lots, as the judge works them out from the entries alone, by the rules of the wallet's guide. */
final class LotBook {
    private static final Duration GRACE = Duration.ofDays(7);

    private static final Comparator<Batch> SPENDING_ORDER = Comparator.comparing(Batch::purchased)
            .thenComparing(Batch::expiresAt)
            .thenComparing(Batch::sequence);

    /** @param expiresAt {@link Instant#MAX} for never */
    record Batch(long sequence, boolean purchased, Instant expiresAt) {
        boolean hasLapsed(Instant time) {
            return !expiresAt.isAfter(time);
        }
    }

    /**
     * What an entry should have done.
     *
     * @param rewarded its change to the rewarded points
     * @param lapsed the points that had run out before it, and that no earlier entry had taken
     * @param debt its change to what the member owes
     * @param expired what it took, if it is an expiry
     */
    record Posted(StoredRow entry, long rewarded, long lapsed, long debt, List<Taken> expired) {}

    record Taken(Batch from, long points) {}

    private record Replaced(Map<Batch, Long> lots, Instant at) {}

    private final SortedMap<Batch, Long> lots = new TreeMap<>(SPENDING_ORDER);
    private final Map<String, Batch> byPurchase = new HashMap<>();
    private final Map<Long, Deque<Taken>> bySpend = new HashMap<>();
    private final List<Posted> history = new ArrayList<>();
    private final List<Replaced> past = new ArrayList<>();
    private long debt;

    void post(StoredRow entry, Instant now) {
        past.add(new Replaced(new TreeMap<>(lots), now));
        long sequence = entry.number("sequence");
        long points = entry.number("points");
        Instant at = Instant.parse(entry.text("at"));
        long rewardedBefore = rewarded();
        long debtBefore = debt;
        long lapsed = lapsedBy(at);
        List<Taken> expired = new ArrayList<>();
        switch (entry.text("type")) {
            case "GRANT" -> credit(new Batch(sequence, false, expiryOf(entry.optional("source"))), points);
            case "SPEND" -> bySpend.put(sequence, take(-points, List.of(lot -> true)));
            case "EXPIRY" -> expired.addAll(take(-points, List.of(lot -> true)));
            case "RETURN" -> giveBack(entry, new Batch(sequence, false, at.plus(GRACE)), at);
            default -> {
                Batch own = byPurchase.computeIfAbsent(
                        entry.optional("source", "purchaseId").asText(""),
                        unused -> new Batch(sequence, true, Instant.MAX));
                if (points > 0) {
                    credit(own, points);
                } else {
                    take(-points, List.of(own::equals, Batch::purchased, lot -> true));
                }
            }
        }
        history.add(new Posted(entry, rewarded() - rewardedBefore, lapsed, debt - debtBefore, expired));
    }

    static Instant expiryOf(JsonNode holder) {
        return holder.has("expiresAt")
                ? Instant.parse(holder.required("expiresAt").asText())
                : Instant.MAX;
    }

    List<Posted> history() {
        return history;
    }

    Optional<Posted> entry(long sequence) {
        return sequence < 1 || sequence > history.size()
                ? Optional.empty()
                : Optional.of(history.get((int) sequence - 1));
    }

    Map<Batch, Long> lots() {
        return lots;
    }

    long rewarded() {
        return sum(lots, lot -> !lot.purchased());
    }

    long lapsedBy(Instant time) {
        return sum(lots, lot -> lot.hasLapsed(time));
    }

    /** The least that could be spent at any moment from then on, leaving out whatever has lapsed by {@code until}. */
    long leastSpendable(Instant from, Instant until, long purchasedAtMost) {
        return Stream.concat(
                        past.stream().filter(old -> !old.at().isBefore(from)).map(Replaced::lots), Stream.of(lots))
                .mapToLong(state -> sum(state, lot -> !lot.purchased() && !lot.hasLapsed(until))
                        + Math.min(purchasedAtMost, sum(state, Batch::purchased)))
                .min()
                .orElseThrow();
    }

    /** What was taken last comes back first. */
    private void giveBack(StoredRow entry, Batch grace, Instant at) {
        Deque<Taken> taken = bySpend.getOrDefault(entry.number("source", "spendSequence"), new ArrayDeque<>());
        long left = entry.number("points");
        while (left > 0 && !taken.isEmpty()) {
            Taken last = taken.removeLast();
            long back = Math.min(left, last.points());
            if (back < last.points()) {
                taken.addLast(new Taken(last.from(), last.points() - back));
            }
            credit(last.from().hasLapsed(at) ? grace : last.from(), back);
            left -= back;
        }
    }

    private void credit(Batch lot, long points) {
        long repaid = Math.min(debt, points);
        debt -= repaid;
        change(lot, points - repaid);
    }

    /** Goes through the lots once for each preference. What they cannot cover is a debt. */
    private Deque<Taken> take(long points, List<Predicate<Batch>> preferences) {
        Deque<Taken> taken = new ArrayDeque<>();
        long left = points;
        for (Predicate<Batch> preferred : preferences) {
            for (Batch lot : lots.keySet().stream().filter(preferred).toList()) {
                long part = Math.min(left, lots.getOrDefault(lot, 0L));
                if (part > 0) {
                    change(lot, -part);
                    taken.addLast(new Taken(lot, part));
                    left -= part;
                }
            }
        }
        debt += left;
        return taken;
    }

    private void change(Batch lot, long by) {
        lots.merge(lot, by, Long::sum);
        lots.remove(lot, 0L);
    }

    private static long sum(Map<Batch, Long> state, Predicate<Batch> counted) {
        return Bills.sum(state.entrySet(), lot -> counted.test(lot.getKey()) ? lot.getValue() : 0);
    }
}
