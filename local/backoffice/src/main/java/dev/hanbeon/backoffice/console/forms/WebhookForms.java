package dev.hanbeon.backoffice.console.forms;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.backoffice.console.pages.WebhookPages;
import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.Field;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.order.WebhookActionRequest;
import dev.hanbeon.contracts.api.order.WebhookDeliveryView;
import dev.hanbeon.contracts.api.order.WebhookPeriodRequest;
import dev.hanbeon.contracts.api.order.WebhookStatus;
import java.util.Objects;
import java.util.function.Function;

/** Testing an endpoint, and resending or dismissing webhooks. */
final class WebhookForms {

    private WebhookForms() {}

    static Form test(Visit visit) {
        String endpoint = visit.id("endpoint");
        return new Form(visit, MenuItem.WEBHOOKS, MenuItem.WEBHOOKS.href())
                .showing(new ViewRow(visit).id("endpoint", endpoint))
                .signedWithOptionalReason()
                .reporting(answers -> FormOutcome.done(Address.WEBHOOK.of(visit.admin()
                        .webhooks()
                        .test(endpoint, requestOf(answers))
                        .deliveryId())));
    }

    static Form resend(Visit visit) {
        return about(visit)
                .signedWithOptionalReason()
                .sending(answers -> visit.admin().webhooks().resend(visit.id("id"), requestOf(answers), answers.key()));
    }

    static Form dismiss(Visit visit) {
        return about(visit)
                .dangerous()
                .signed()
                .sending(answers ->
                        visit.admin().webhooks().dismiss(visit.id("id"), answers.signature(), answers.key()));
    }

    static Form period(Visit visit, Function<WebhookPeriodRequest, Long> send) {
        String done = "do." + visit.id("action") + ".done";
        Form form = new Form(visit, MenuItem.WEBHOOKS, MenuItem.WEBHOOKS.href())
                .asking("createdFrom", Field.Kind.TIME)
                .offering("createdBefore", Field.Kind.TIME, null)
                .offering("endpoint", Field.Kind.TEXT, null)
                .asking("onlyFailed", Field.Kind.CHECK);
        return form.signed().reporting(answers -> {
            long changed = send.apply(new WebhookPeriodRequest(
                    requireNonNull(answers.timeIfGiven("createdFrom")),
                    Objects.requireNonNullElse(answers.timeIfGiven("createdBefore"), visit.now()),
                    answers.textIfGiven("endpoint"),
                    answers.isYes("onlyFailed") ? WebhookStatus.FAILED : null,
                    answers.actor(),
                    answers.reason(),
                    null));
            return new FormOutcome(form.back, later -> new Notice("good", later.say(done, changed)));
        });
    }

    private static Form about(Visit visit) {
        WebhookDeliveryView delivery = visit.admin().webhooks().get(visit.id("id"));
        return new Form(visit, MenuItem.WEBHOOKS, Address.WEBHOOK.of(delivery.deliveryId()))
                .lastChangedBy(delivery.by())
                .restingOn(delivery.status())
                .showing(WebhookPages.facts(visit, delivery))
                .possibleAmong(WebhookPages.buttons(visit, delivery));
    }

    private static WebhookActionRequest requestOf(Answers answers) {
        return new WebhookActionRequest(answers.actor(), answers.textIfGiven("reason"));
    }
}
