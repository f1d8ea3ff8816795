package dev.hanbeon.backoffice.console.view;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A day's charges and refunds by the Korean hour.
 *
 * @param countedUpTo how far the API has got, if it has not counted all
 * @param comparison how the day stands against Toss's list
 */
public record Chart(
        LocalDate date, List<Hour> hours, @Nullable Instant countedUpTo, String comparison) implements Panel.Body {
    public record Hour(long charges, long charged, long refunds, long refunded) {
        public static final Hour QUIET = new Hour(0, 0, 0, 0);

        public Hour plus(Hour other) {
            return new Hour(
                    charges + other.charges,
                    charged + other.charged,
                    refunds + other.refunds,
                    refunded + other.refunded);
        }
    }

    public static Chart read(Visit visit, LocalDate date) {
        JsonNode totals = visit.admin().get("/admin/money/totals?date=" + date);
        return new Chart(
                date,
                totals.path("hours")
                        .valueStream()
                        .map(hour -> new Hour(
                                hour.path("charges").asLong(),
                                hour.path("charged").asLong(),
                                hour.path("refunds").asLong(),
                                hour.path("refunded").asLong()))
                        .toList(),
                totals.has("countedUpTo")
                        ? Instant.parse(totals.path("countedUpTo").asText())
                        : null,
                totals.path("comparison").asText());
    }

    public Hour total() {
        return hours.stream().reduce(Hour.QUIET, Hour::plus);
    }

    /** The top of the axis: a round amount, with a round half, that no bar exceeds. */
    public long ceiling() {
        long highest = hours.stream()
                .mapToLong(hour -> Math.max(hour.charged(), hour.refunded()))
                .max()
                .orElse(0);
        long unit = 1_000;
        while (unit * 10 < highest) {
            unit *= 10;
        }
        return Math.max(1, (highest + 2 * unit - 1) / (2 * unit)) * 2 * unit;
    }

    /** Any money at all gets a bar that can be seen. */
    public int barHeight(long amount, int fullHeight) {
        return amount == 0 ? 0 : (int) Math.max(2, Math.round((double) amount / ceiling() * fullHeight));
    }
}
