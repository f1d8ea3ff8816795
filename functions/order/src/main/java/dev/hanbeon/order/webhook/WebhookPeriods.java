package dev.hanbeon.order.webhook;

import dev.hanbeon.contracts.api.order.WebhookPeriodOutcomeView;
import dev.hanbeon.order.webhook.WebhookDelivery.Status;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Resends or dismisses the deliveries of a period, as many in one request as its time allows. */
public final class WebhookPeriods {

    /** One commit. Its rows are at most 50 KB each. */
    private static final int PAGE = 25;

    private static final Duration TIME_FOR_A_PAGE = Duration.ofSeconds(8);
    private static final int MAX_PAGES = 40;

    private record Asked(
            DeliveryFilter filter, Audit by, @Nullable String continuation) {}

    private WebhookPeriods() {}

    /** Wakes no sender: the endpoint's sweep takes the rows at its own pace. */
    public static Response resend(Ports ports, Request request) {
        Asked asked = read(
                ports, request, List.of(Status.PENDING, Status.FAILED, Status.DELIVERED), List.of(Status.values()));
        String endpoint = asked.filter().endpoint();
        if (endpoint != null && !WebhookRoutes.isConfigured(ports, endpoint)) {
            throw Problem.notFound("webhook endpoint");
        }
        return changeAll(
                ports,
                asked,
                delivery -> WebhookRoutes.isConfigured(ports, delivery.endpoint())
                        && !delivery.eventType().equals(WebhookDelivery.TEST_EVENT),
                delivery -> delivery.resent(asked.by(), false));
    }

    public static Response dismiss(Ports ports, Request request) {
        List<Status> open = List.of(Status.PENDING, Status.FAILED);
        Asked asked = read(ports, request, open, open);
        return changeAll(ports, asked, delivery -> true, delivery -> delivery.dismissed(asked.by()));
    }

    private static Asked read(Ports ports, Request request, List<Status> byDefault, List<Status> allowed) {
        return request.body(body -> {
            List<Status> statuses = body.has("status") ? List.of(body.choice("status", Status.class)) : byDefault;
            if (!allowed.containsAll(statuses)) {
                throw body.invalid("status", "must be one of " + allowed);
            }
            return new Asked(
                    new DeliveryFilter(
                            statuses,
                            body.optionalText("endpoint", WebhookRoutes.ENDPOINT),
                            body.time("createdFrom"),
                            body.time("createdBefore")),
                    Audit.withReason(request, body, ports.now()),
                    body.optionalText(
                            "continuation",
                            Text.matching("[\\dTZ:.-]{24}#[\\da-f]{16}", "the continuation of an earlier reply")));
        });
    }

    private static Response changeAll(
            Ports ports, Asked asked, Predicate<WebhookDelivery> applies, UnaryOperator<WebhookDelivery> change) {
        int changed = 0;
        int pages = 0;
        String next = asked.continuation();
        do {
            Page<WebhookDelivery> page = asked.filter().page(ports.rows(), PAGE, next);
            List<Key> keys = page.items().stream()
                    .filter(applies)
                    .map(WebhookDelivery::key)
                    .toList();
            ports.update(tx -> tx.getAll(WebhookDelivery.TYPE, keys).values().stream()
                    .filter(asked.filter()::takes)
                    .map(change)
                    .forEach(tx::put));
            changed += keys.size();
            next = page.next();
        } while (next != null && ++pages < MAX_PAGES && ports.deadline().covers(TIME_FOR_A_PAGE));
        return Response.ok(new WebhookPeriodOutcomeView(changed, next));
    }
}
