package dev.hanbeon.backoffice.explain;

import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.notification.NotificationView;
import dev.hanbeon.contracts.api.ops.DeadLetterView;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.order.WebhookDeliveryView;
import dev.hanbeon.terminal.Format;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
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
        String orderId,
        String orderName,
        OrderStatus status,
        long amount,
        @Nullable Long pointsAmount,
        List<Step> timeline,
        List<Wait> waits) {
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

    public static Explanation of(HanbeonClient client, String orderId) {
        OrderFacts facts = OrderFacts.read(client, orderId);
        return of(
                        facts,
                        client.deadLetters().list(null, orderId).stream().toList(),
                        client.orders().feedOf(facts.order().buyerId()).stream(),
                        Phrases.TERMINAL)
                .withWebhooks(
                        client.webhooks().list(null, null, orderId).stream().toList(), Phrases.TERMINAL);
    }

    public Explanation withWebhooks(List<WebhookDeliveryView> deliveries, Phrases phrases) {
        List<WebhookStory> stories = deliveries.stream()
                .map(delivery -> new WebhookStory(delivery, phrases))
                .toList();
        return new Explanation(
                orderId,
                orderName,
                status,
                amount,
                pointsAmount,
                Stream.concat(timeline.stream(), stories.stream().flatMap(WebhookStory::steps))
                        .sorted(Comparator.comparing(Step::at))
                        .toList(),
                Stream.concat(waits.stream(), stories.stream().flatMap(WebhookStory::waits))
                        .toList());
    }

    /** @param feed the buyer's notifications, newest first; it is read only as far back as the order */
    public static Explanation of(
            OrderFacts facts, List<DeadLetterView> deadLetters, Stream<NotificationView> feed, Phrases phrases) {
        AdminOrderView order = facts.order();
        List<NotificationView> told =
                new ArrayList<>(feed.takeWhile(sent -> !sent.time().isBefore(order.createdAt()))
                        .filter(sent -> sent.orderId().equals(order.orderId()))
                        .toList());
        Collections.reverse(told);
        return new Explanation(
                order.orderId(),
                order.orderName(),
                order.status(),
                order.amount(),
                order.pointsAmount(),
                Timeline.of(facts, deadLetters, told, phrases),
                Waits.of(facts, deadLetters, phrases));
    }
}
