package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.WebhooksApi;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.SignedRequest;
import dev.hanbeon.contracts.api.order.WebhookActionRequest;
import dev.hanbeon.contracts.api.order.WebhookDeliveryView;
import dev.hanbeon.contracts.api.order.WebhookDeliveryView.Try;
import dev.hanbeon.contracts.api.order.WebhookEndpointView;
import dev.hanbeon.contracts.api.order.WebhookPeriodRequest;
import dev.hanbeon.contracts.api.order.WebhookStatus;
import dev.hanbeon.platform.ports.Sleeper;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.HelpOrder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.TypeConversionException;

@Command(name = "webhooks", description = "What the shop's endpoints are told of its orders.")
@HelpOrder({"endpoints", "test", "list", "show", "resend", "dismiss"})
public final class WebhookCommands {

    /** A try's ten seconds, and a cold start. */
    private static final int SECONDS_FOR_A_TEST = 30;

    private static final int LOOKS_A_SECOND = 4;

    private static final List<Column<WebhookEndpointView>> ENDPOINTS = List.of(
            Column.text("Name", WebhookEndpointView::name),
            Column.text("URL", WebhookEndpointView::url),
            Column.text("Events", WebhookEndpointView::events),
            Column.time("Failing since", WebhookEndpointView::failingSince));

    private static final List<Column<WebhookDeliveryView>> COLUMNS = List.of(
            Column.text("Id", WebhookDeliveryView::deliveryId),
            Column.text("Status", WebhookDeliveryView::status),
            Column.text("Event", WebhookDeliveryView::eventType),
            Column.text("Order", WebhookDeliveryView::orderId),
            Column.time("Created", WebhookDeliveryView::createdAt),
            Column.count("Tries", WebhookDeliveryView::tryCount),
            Column.text("Last try", Try::outcome).within(WebhookDeliveryView::lastTry),
            Column.text("HTTP", Try::httpStatus).within(WebhookDeliveryView::lastTry));

    private static final List<Column<WebhookDeliveryView>> FIELDS = Column.extend(
            COLUMNS,
            Column.text("Endpoint", WebhookDeliveryView::endpoint),
            Column.text("webhook-id", WebhookDeliveryView::webhookId),
            Column.time("Next try", WebhookDeliveryView::nextTryAt),
            Column.text("By", AuditView::actor).within(WebhookDeliveryView::by),
            Column.text("Reason", AuditView::reason).within(WebhookDeliveryView::by),
            Column.text("Body", WebhookDeliveryView::body));

    private static final List<Column<Try>> TRIES = List.of(
            Column.time("Time", Try::at),
            Column.text("Outcome", Try::outcome),
            Column.text("HTTP", Try::httpStatus),
            Column.text("Reply", Try::reply));

    @Command(description = "List the config's endpoints, and say which are failing.")
    void endpoints(@Mixin OperatorCommand command) {
        ListPrinter<WebhookEndpointView> listing = new ListPrinter<>(command, ENDPOINTS);
        command.client().webhooks().endpoints().forEach(listing::add);
        listing.print(Map.of());
    }

    @Command(description = "Send a test event, and wait for the endpoint's answer. It fails unless that is a 2xx.")
    int test(
            @Mixin OperatorCommand command,
            @Mixin Signature signature,
            @Parameters(paramLabel = "ENDPOINT", description = "Its name in the config.") String endpoint) {
        WebhooksApi api = command.client().webhooks();
        String id = api.test(endpoint, new WebhookActionRequest(signature.actor, null))
                .deliveryId();
        WebhookDeliveryView delivery = api.get(id);
        for (int looks = 0;
                delivery.status() == WebhookStatus.PENDING && looks < SECONDS_FOR_A_TEST * LOOKS_A_SECOND;
                looks++) {
            Sleeper.REAL.sleep(Duration.ofSeconds(1).dividedBy(LOOKS_A_SECOND));
            delivery = api.get(id);
        }
        command.show(delivery, FIELDS, delivery.tries(), TRIES);
        if (delivery.status() == WebhookStatus.PENDING) {
            command.note("There is no outcome yet. Look again with: webhooks show " + id);
        }
        return delivery.status() == WebhookStatus.DELIVERED ? Exit.OK : Exit.FAILED;
    }

    @Command(description = "List deliveries, oldest first.", modelTransformer = StatusOption.class)
    @StatusOption.Of(value = WebhookStatus.class, help = "Default: all.")
    void list(
            @Mixin ListCommand command,
            @Mixin Choice choice,
            @Option(names = "--order", paramLabel = "ORDER", description = "Only those about this order.") @Nullable
                    String orderId) {
        command.list(
                command.client()
                        .webhooks()
                        .list(command.status(WebhookStatus.class), choice.endpoint, orderId)
                        .where("createdFrom", choice.from(command))
                        .where("createdBefore", choice.before(command)),
                COLUMNS);
    }

    @Command(description = "Show a delivery with its body and each try.")
    void show(@Mixin OperatorCommand command, @Parameters(paramLabel = "ID") String id) {
        WebhookDeliveryView delivery = command.client().webhooks().get(id);
        command.show(delivery, FIELDS, delivery.tries(), TRIES);
    }

    @Command(description = "Send one delivery again, or those of a period. Each keeps its webhook-id.")
    void resend(@Mixin OneOrPeriod command, @Mixin Signature.ReasonOptional signature) {
        SignedRequest signed = signature.requestOr("Resent from the command line");
        command.act(
                "Resend",
                signed,
                (api, id) -> api.resend(
                        id, new WebhookActionRequest(signed.actor(), signed.reason()), ApiConnection.newKey()),
                WebhooksApi::resendPeriod);
    }

    @Command(description = "Give up one delivery, or the undelivered ones of a period. They can still be resent.")
    void dismiss(@Mixin OneOrPeriod command, @Mixin Signature.WithReason signature) {
        command.act(
                "Dismiss",
                signature.request(),
                (api, id) -> api.dismiss(id, signature.request(), ApiConnection.newKey()),
                WebhooksApi::dismissPeriod);
    }

    /** Narrows deliveries by their endpoint, and by when their facts happened. */
    static final class Choice {

        @Option(names = "--endpoint", paramLabel = "NAME", description = "Only those to this endpoint.")
        @Nullable
        String endpoint;

        @Option(
                names = "--from",
                paramLabel = "WHEN",
                description = "A day (2026-03-01, today, yesterday) or a time ('2026-03-01 14:30') in Korea.")
        @Nullable
        String first;

        @Option(
                names = "--to",
                paramLabel = "WHEN",
                description = "The last day, included, or the time at which to stop.")
        @Nullable
        String last;

        @Nullable
        Instant from(OperatorCommand command) {
            return first == null ? null : read(first, 0, command);
        }

        @Nullable
        Instant before(OperatorCommand command) {
            return last == null ? null : read(last, 1, command);
        }

        private static Instant read(String text, int daysLater, OperatorCommand command) {
            try {
                return text.contains(":") || text.equals("now")
                        ? new Times.MomentReader().convert(text).at(command::now)
                        : new Times.DayReader()
                                .convert(text)
                                .at(command::now)
                                .plusDays(daysLater)
                                .atStartOfDay(Format.KOREA)
                                .toInstant();
            } catch (TypeConversionException e) {
                throw command.mistake(String.valueOf(e.getMessage()));
            }
        }
    }

    static final class OneOrPeriod extends OperatorCommand {

        @Parameters(paramLabel = "ID", arity = "0..1")
        @Nullable
        String id;

        @Mixin
        Choice choice = new Choice();

        @Option(names = "--failed", description = "Of the period, only those whose three days of tries are over.")
        boolean failed;

        @Mixin
        Consent consent = new Consent();

        void act(
                String verb,
                SignedRequest signed,
                BiFunction<WebhooksApi, String, WebhookDeliveryView> one,
                BiFunction<WebhooksApi, WebhookPeriodRequest, Long> period) {
            if (id == null
                    ? choice.first == null
                    : choice.first != null || choice.last != null || choice.endpoint != null || failed) {
                throw mistake("Give either an id, or a period with --from");
            }
            if (id != null) {
                WebhookDeliveryView delivery = one.apply(client().webhooks(), id);
                show(delivery, FIELDS, delivery.tries(), TRIES);
                return;
            }
            Instant from = requireNonNull(choice.from(this));
            Instant before = choice.last == null ? now() : requireNonNull(choice.before(this));
            if (before.isBefore(from)) {
                throw mistake("--from must not be after --to, nor in the future");
            }
            confirm(
                    consent,
                    verb + " the " + (failed ? "FAILED " : "") + "webhooks to "
                            + Objects.toString(choice.endpoint, "every endpoint") + " from " + Format.time(from)
                            + " to " + Format.time(before) + " KST.");
            long changed = period.apply(
                    client().webhooks(),
                    new WebhookPeriodRequest(
                            from,
                            before,
                            choice.endpoint,
                            failed ? WebhookStatus.FAILED : null,
                            signed.actor(),
                            signed.reason(),
                            null));
            print(Map.of("changed", changed), () -> say("Done for " + Format.number(changed) + "."));
        }
    }
}
