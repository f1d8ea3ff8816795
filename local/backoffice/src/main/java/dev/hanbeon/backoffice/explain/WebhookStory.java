package dev.hanbeon.backoffice.explain;

import dev.hanbeon.backoffice.explain.Explanation.Step;
import dev.hanbeon.backoffice.explain.Explanation.Wait;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.order.WebhookDeliveryView;
import dev.hanbeon.contracts.api.order.WebhookStatus;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One delivery's part of an order's story. Days of tries would drown the rest, so it tells the first and the last. */
record WebhookStory(WebhookDeliveryView delivery, Phrases phrases) {

    Stream<Step> steps() {
        List<WebhookDeliveryView.Try> tries = delivery.tries();
        Stream<Step> told = IntStream.range(0, tries.size())
                .filter(i -> i == 0 || i == tries.size() - 1)
                .mapToObj(i -> step(tries.get(i), delivery.tryCount() - tries.size() + i + 1));
        AuditView by = delivery.by();
        if (by == null) {
            return told;
        }
        String key = delivery.status() == WebhookStatus.DISMISSED ? "webhook.dismissed" : "webhook.resent";
        String what = phrases.say(key, delivery.eventType(), delivery.endpoint())
                + (by.reason() == null ? "" : " (" + by.reason() + ")");
        return Stream.concat(
                Stream.of(new Step(by.at(), "order", what, Objects.toString(by.actor(), by.principal()))), told);
    }

    Stream<Wait> waits() {
        String what = phrases.say("wait.webhook", delivery.eventType(), delivery.endpoint());
        return switch (delivery.status()) {
            case PENDING -> Stream.of(new Wait(what, delivery.nextTryAt(), phrases.say("then.replays")));
            case FAILED ->
                Stream.of(new Wait(what, null, "use webhooks resend or webhooks dismiss " + delivery.deliveryId()));
            default -> Stream.empty();
        };
    }

    private Step step(WebhookDeliveryView.Try one, long number) {
        String outcome = phrases.say("webhook." + one.outcome(), one.httpStatus());
        return new Step(
                one.at(),
                "order",
                phrases.say("webhook.tried", delivery.eventType(), delivery.endpoint(), number, outcome),
                null);
    }
}
