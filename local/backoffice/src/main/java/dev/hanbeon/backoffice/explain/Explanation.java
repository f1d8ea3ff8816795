package dev.hanbeon.backoffice.explain;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.terminal.Format;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One order's story across the services.
 *
 * @param timeline oldest first
 * @param waits empty once the order has come to rest
 */
public record Explanation(
        String orderId, String orderName, String status, long amount, List<Step> timeline, List<Wait> waits) {
    /** @param by the operator, if one did it */
    public record Step(
            Instant at,
            String service,
            String what,
            @Nullable String by) {}

    /**
     * @param until absent if no timer runs
     * @param then what happens at {@code until} or, without one, what a person can do
     */
    public record Wait(String waitsFor, @Nullable Instant until, String then) {
        public String sentence() {
            return "Waits for " + waitsFor
                    + (until == null ? ", with no deadline: " : " until " + Format.time(until) + " KST; then ") + then
                    + ".";
        }
    }

    public static Explanation of(ApiConnection admin, String orderId) {
        OrderFacts facts = OrderFacts.read(admin, orderId);
        List<JsonNode> deadLetters =
                admin.list(path("/admin/dead-letters?orderId={}", orderId)).toList();
        Stream<JsonNode> feed = admin.list(feedOf(facts));
        return of(facts, deadLetters, feed, Phrases.TERMINAL);
    }

    /** The list of the buyer's notifications. */
    public static String feedOf(OrderFacts facts) {
        return path(
                "/admin/notifications?buyerId={}", facts.order().path("buyerId").asText());
    }

    public static Explanation of(OrderFacts facts, List<JsonNode> deadLetters, Stream<JsonNode> feed, Phrases phrases) {
        JsonNode order = facts.order();
        return new Explanation(
                facts.orderId(),
                order.path("orderName").asText(),
                facts.status(),
                order.path("amount").asLong(),
                Timeline.of(facts, deadLetters, notifications(feed, order), phrases),
                Waits.of(facts, deadLetters, phrases));
    }

    /** The feed is newest first, so it is read only as far back as the order. */
    private static List<JsonNode> notifications(Stream<JsonNode> feed, JsonNode order) {
        Instant created = Instant.parse(order.path("createdAt").asText());
        List<JsonNode> entries = new ArrayList<>(feed.takeWhile(
                        entry -> !Instant.parse(entry.path("time").asText()).isBefore(created))
                .filter(entry -> entry.path("orderId").equals(order.path("orderId")))
                .toList());
        Collections.reverse(entries);
        return entries;
    }
}
