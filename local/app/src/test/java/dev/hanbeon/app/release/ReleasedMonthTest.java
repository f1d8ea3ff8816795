package dev.hanbeon.app.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.toss.Books;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The release fetched no settlements. Its days get them without anyone asking. */
class ReleasedMonthTest {
    private final Upgraded upgraded = new Upgraded();

    @Test
    void theReleasesMonthAddsUpAtOnceAndIsSettledByTheSchedule() {
        List<JsonNode> recorded = Release.lines("tables/payment").stream()
                .filter(row -> row.path("type").asText().equals("money"))
                .map(row -> row.path("body"))
                .toList();
        JsonNode before = month();
        assertThat(before.path("sales").asLong()).isEqualTo(sum(recorded, "CHARGE"));
        assertThat(before.path("refunds").asLong()).isEqualTo(sum(recorded, "REFUND"));
        assertThat(before.findValuesAsText("cause")).contains("NOT_FETCHED");

        upgraded.stack.advance(Duration.ofMinutes(3));

        JsonNode after = month();
        assertThat(after.findValuesAsText("cause")).doesNotContain("NOT_FETCHED");
        assertThat(after.path("deposits")
                        .valueStream()
                        .mapToLong(part -> part.path("amount").asLong())
                        .sum())
                .isPositive()
                .isEqualTo(upgraded.stack.toss().books().settlements().stream()
                        .mapToLong(Books.Settlement::payout)
                        .sum());
        // The release found its first day to match Toss's list, so Toss settles all that went through it.
        assertThat(upgraded.list("/admin/settlements?date=2027-03-01"))
                .hasSizeGreaterThan(100)
                .map(line -> line.path("settlement").asText())
                .containsOnly("SETTLED", "PAID_ANOTHER_WAY");
    }

    @Test
    void theReleasesPointsAreOwedOnceTheirLotsAreDerived() {
        String route = "/admin/wallet/months/2027-03";
        assertThat(upgraded.get(route).json().path("incomplete").asBoolean()).isTrue();

        upgraded.stack.advance(Duration.ofMinutes(3));

        JsonNode points = upgraded.get(route).json();
        List<JsonNode> wallets = upgraded.list("/admin/wallets");
        assertThat(points.path("incomplete").asBoolean()).isFalse();
        for (String kind : List.of("purchased", "rewarded")) {
            assertThat(points.path(kind).path("owedAtEnd").asLong())
                    .isPositive()
                    .isEqualTo(wallets.stream()
                            .mapToLong(wallet -> wallet.path(kind).asLong())
                            .sum());
        }
        assertThat(points.path("debtAtEnd").asLong())
                .isPositive()
                .isEqualTo(-wallets.stream()
                        .mapToLong(wallet -> Math.min(0, wallet.path("balance").asLong()))
                        .sum());
    }

    private JsonNode month() {
        return upgraded.get("/admin/months/2027-03").json();
    }

    private static long sum(List<JsonNode> entries, String kind) {
        return entries.stream()
                .filter(entry -> entry.path("kind").asText().equals(kind))
                .mapToLong(entry -> entry.path("amount").asLong())
                .sum();
    }
}
