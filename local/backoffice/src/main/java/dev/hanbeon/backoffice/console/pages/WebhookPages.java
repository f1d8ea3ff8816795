package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.client.PagedList;
import dev.hanbeon.client.WebhooksApi;
import dev.hanbeon.contracts.api.order.WebhookDeliveryView;
import dev.hanbeon.contracts.api.order.WebhookEndpointView;
import dev.hanbeon.contracts.api.order.WebhookStatus;
import dev.hanbeon.terminal.Format;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The shop's endpoints, and what has been sent to them. */
public final class WebhookPages {

    private static final Duration SOON = Duration.ofMinutes(2);

    private WebhookPages() {}

    /** A day's deliveries, or those of one status on any day. */
    public static ConsolePage list(Visit visit) {
        WebhooksApi api = visit.admin().webhooks();
        ConsolePage page = ConsolePage.of(visit, MenuItem.WEBHOOKS, "webhooks.about");
        WebhookStatus status = page.filterByStatus(
                "filter.byDay", List.of(WebhookStatus.PENDING, WebhookStatus.FAILED, WebhookStatus.DISMISSED));
        PagedList<WebhookDeliveryView> deliveries = api.list(status, null, null);
        if (status == null) {
            LocalDate day = page.pickDay();
            deliveries = deliveries
                    .where("createdFrom", day.atStartOfDay(Format.KOREA).toInstant())
                    .where(
                            "createdBefore",
                            day.plusDays(1).atStartOfDay(Format.KOREA).toInstant());
        }
        page.actions.addAll(Buttons.links(visit, List.of("resend-webhooks", "dismiss-webhooks"), ""));
        return page.with(
                        "webhooks.endpoints",
                        Panel.table(visit, api.endpoints(), WebhookPages::endpointRow, "empty.endpoints"))
                .with(
                        "webhooks.deliveries",
                        Panel.paged(
                                visit,
                                visit.page(deliveries),
                                WebhookPages::row,
                                status == null ? "empty.deliveries" : "empty.status"));
    }

    public static ConsolePage show(Visit visit) {
        WebhookDeliveryView delivery = visit.admin().webhooks().get(visit.id("id"));
        ConsolePage page = new ConsolePage(visit, MenuItem.WEBHOOKS, delivery.eventType());
        page.subtitle = delivery.deliveryId();
        page.badge = badge(visit, delivery);
        page.live = delivery.nextTryAt() != null
                && delivery.nextTryAt().isBefore(visit.now().plus(SOON));
        page.actions.addAll(buttons(visit, delivery));
        page.addFacts("details", facts(visit, delivery));
        return page.with("webhooks.tries", Panel.table(visit, delivery.tries(), WebhookPages::tryRow, "empty.tries"))
                .with("webhooks.body", Panel.of(new Panel.Verbatim(Objects.toString(delivery.body(), ""))));
    }

    public static List<Link> buttons(Visit visit, WebhookDeliveryView delivery) {
        boolean open = delivery.status() == WebhookStatus.PENDING || delivery.status() == WebhookStatus.FAILED;
        return Buttons.links(
                visit,
                open ? List.of("resend-webhook", "dismiss-webhook") : List.of("resend-webhook"),
                "id={}",
                delivery.deliveryId());
    }

    public static ViewRow facts(Visit visit, WebhookDeliveryView delivery) {
        return summary(visit, delivery, delivery.orderId())
                .id("webhookId", delivery.webhookId())
                .time("nextAt", delivery.nextTryAt())
                .audit(delivery.by());
    }

    static ViewRow row(Visit visit, WebhookDeliveryView delivery) {
        return summary(visit, delivery, delivery.orderId()).buttons(buttons(visit, delivery));
    }

    static ViewRow rowOfOrder(Visit visit, WebhookDeliveryView delivery) {
        return summary(visit, delivery, null).buttons(buttons(visit, delivery));
    }

    static String answer(Visit visit, WebhookDeliveryView.@Nullable Try one) {
        return one == null
                ? ""
                : visit.say("webhook." + one.outcome())
                        + (one.httpStatus() == null ? "" : " (" + one.httpStatus() + ")");
    }

    private static ViewRow summary(Visit visit, WebhookDeliveryView delivery, @Nullable String orderId) {
        return new ViewRow(visit)
                .text("eventType", delivery.eventType())
                .linking(Address.WEBHOOK, delivery.deliveryId())
                .noting(delivery.endpoint())
                .cell("status", badge(visit, delivery))
                .order(orderId)
                .text("answer", answer(visit, delivery.lastTry()))
                .number("attempts", delivery.tryCount())
                .time("createdAt", delivery.createdAt());
    }

    /** In words of its own: the usual ones for DELIVERED are a parcel's. */
    private static Cell badge(Visit visit, WebhookDeliveryView delivery) {
        return Cell.of(visit.say("webhook." + delivery.status()))
                .styled(Badge.of(visit, delivery.status().name()).style());
    }

    private static ViewRow tryRow(Visit visit, WebhookDeliveryView.Try one) {
        return new ViewRow(visit)
                .time("at", one.at())
                .text("answer", answer(visit, one))
                .noting(one.reply());
    }

    private static ViewRow endpointRow(Visit visit, WebhookEndpointView endpoint) {
        return new ViewRow(visit)
                .id("endpoint", endpoint.name())
                .text("url", endpoint.url())
                .noting(
                        endpoint.failingSince() == null
                                ? ""
                                : visit.say("webhooks.failing", visit.time(endpoint.failingSince())))
                .text("eventType", String.join(", ", endpoint.events()))
                .buttons(List.of(visit.action("test-webhook", "endpoint={}", endpoint.name())));
    }
}
