package dev.hanbeon.order.webhook;

import dev.hanbeon.contracts.events.WebhookRequested;
import dev.hanbeon.order.webhook.WebhookDelivery.Outcome;
import dev.hanbeon.order.webhook.WebhookDelivery.Try;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Provider;
import dev.hanbeon.platform.declare.ProviderAlarm;
import dev.hanbeon.platform.due.DueTask;
import dev.hanbeon.platform.due.Gauge;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.settings.WebhookEndpoint;
import dev.hanbeon.platform.store.Key;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Claims, signs and posts one endpoint's deliveries. Each endpoint has its own queue and sweep, so none waits for another. */
public record WebhookSender(WebhookEndpoint endpoint) {

    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    /** The call, and the commits around it. */
    private static final Duration TIME_FOR_A_TRY = TIMEOUT.plusSeconds(5);

    /** Holds each worker to ten tries a second. */
    private static final Duration PACE = Duration.ofMillis(100);

    private static final int MAX_REPLY_BYTES = 1024;
    private static final int REPLY_CHARS_KEPT = 200;
    private static final int MAX_JITTER_PERCENT = 10;

    /** Each endpoint's sweep reports the whole ledger, so the rows of one that has left the config are still seen. */
    private static final List<Gauge> GAUGES = List.of(
            new Gauge("webhook", WebhookDelivery.KIND, List.of(WebhookDelivery.Status.PENDING.name())),
            new Gauge(
                    "webhook-failed",
                    WebhookDelivery.KIND,
                    List.of(WebhookDelivery.Status.FAILED.name()),
                    Gauge.Alert.ON_ANY_ROW));

    public static List<FunctionSpec> functionsFor(WebhookEndpoint endpoint) {
        WebhookSender sender = new WebhookSender(endpoint);
        DueTask retries = new DueTask(sender.kind(), sender::send, sender::mayGoOn);
        Provider provider = sender.provider();
        return List.of(
                FunctionSpec.onEventWith(
                                WebhookRequested.class,
                                "endpoint",
                                endpoint.name(),
                                (ports, event) -> sender.send(ports, WebhookDelivery.keyOf(event.deliveryId())))
                        .calling(provider),
                FunctionSpec.schedule(sender.kind(), List.of(retries), GAUGES).calling(provider));
    }

    private Provider provider() {
        return new Provider(
                "Webhooks to " + endpoint.name(),
                new Provider.Secret(endpoint.secretName(), "webhook " + endpoint.name(), SigningKeys::describe),
                List.of(new ProviderAlarm(
                        kind() + "-secret",
                        "webhook-secret",
                        "The secret of the webhook endpoint " + endpoint.name() + " is missing or malformed.",
                        "Tries without a secret",
                        kind(),
                        null)));
    }

    private boolean mayGoOn(Ports ports) {
        return ports.deadline().covers(TIME_FOR_A_TRY)
                && EndpointHealth.of(ports.rows(), endpoint.name()).admits(ports.now());
    }

    private void send(Ports ports, Key key) {
        Instant earliestEnd = ports.now().plus(PACE);
        String token = ports.ids().next();
        WebhookDelivery claimed = ports.transact(tx -> claim(tx, key, token)).orElse(null);
        if (claimed == null) {
            return;
        }
        Try result = call(ports, claimed);
        long jitter = ports.ids().below(MAX_JITTER_PERCENT + 1);
        ports.update(tx -> {
            WebhookDelivery delivery = tx.get(WebhookDelivery.TYPE, key).orElseThrow();
            tx.put(delivery.tried(token, keptOf(result, tx, delivery), tx.now(), jitter));
            if (delivery.isClaimedBy(token)) {
                changeHealth(tx, health -> health.after(result.outcome() == Outcome.ACCEPTED, tx.now()));
            }
        });
        Duration left = Duration.between(ports.now(), earliestEnd);
        if (!left.isNegative()) {
            ports.sleeper().sleep(left);
        }
    }

    /** A receiver may quote the buyer, so its words are not kept once an erasure has written the message. */
    private static Try keptOf(Try result, Tx tx, WebhookDelivery delivery) {
        if (result.reply() == null) {
            return result;
        }
        WebhookMessage message =
                tx.get(WebhookMessage.TYPE, delivery.messageKey()).orElseThrow();
        tx.guard(message.key());
        return message.isAnonymous() ? result.withoutReply() : result;
    }

    private Optional<WebhookDelivery> claim(Tx tx, Key key, String token) {
        // A replayed dead letter may have been sent to another endpoint's queue.
        WebhookDelivery delivery = tx.get(WebhookDelivery.TYPE, key)
                .filter(found -> found.endpoint().equals(endpoint.name()))
                .orElse(null);
        if (delivery == null || delivery.isClaimedBy(token)) {
            return Optional.ofNullable(delivery);
        }
        if (!delivery.isDue(tx.now())
                || !(delivery.isUrgent()
                        || EndpointHealth.of(tx, endpoint.name()).admits(tx.now()))) {
            return Optional.empty();
        }
        // The queue and the sweep race on the delivery, and two probes race on the endpoint's row.
        WebhookDelivery claimed =
                delivery.claimed(token, tx.now(), tx.settings().claimLease());
        tx.put(claimed);
        changeHealth(tx, health -> health.calling(tx.now()));
        return Optional.of(claimed);
    }

    /** Not even a guard while nothing changes, or every try of a busy endpoint would meet on this one row. */
    private void changeHealth(Tx tx, UnaryOperator<EndpointHealth> change) {
        EndpointHealth before = EndpointHealth.of(tx, endpoint.name());
        EndpointHealth after = change.apply(before);
        if (!after.equals(before)) {
            tx.put(after);
        }
    }

    private Try call(Ports ports, WebhookDelivery delivery) {
        Try begun = delivery.latestTry();
        SigningKeys keys;
        try {
            keys = new SigningKeys(ports.secrets().get(endpoint.secretName()));
        } catch (PortFailure | IllegalArgumentException e) {
            ports.alarm(
                    Metric.PROVIDER_MISCONFIGURED,
                    kind(),
                    "The secret of the webhook endpoint " + endpoint.name() + " is unusable: " + e.getMessage(),
                    null);
            return begun.ended(Outcome.NO_SECRET, null, null);
        }
        String body = delivery.body(ports.rows());
        Instant sentAt = ports.now();
        Transport.Reply reply = ports.transport()
                .exchange(new Transport.Call(
                        "POST",
                        endpoint.url(),
                        keys.headers(delivery.webhookId(), sentAt, body),
                        body,
                        TIMEOUT,
                        MAX_REPLY_BYTES))
                .orElse(null);
        if (reply == null) {
            boolean waitedItOut = ports.now().isAfter(sentAt.plus(TIMEOUT).minus(PACE));
            return begun.ended(waitedItOut ? Outcome.TIMED_OUT : Outcome.NO_REPLY, null, null);
        }
        return reply.status() / 100 == 2
                ? begun.ended(Outcome.ACCEPTED, reply.status(), null)
                : begun.ended(Outcome.REFUSED, reply.status(), excerptOf(reply.body()));
    }

    /** One line with no control character, since it is shown in terminals. */
    private static @Nullable String excerptOf(String reply) {
        String line = reply.replaceAll("[\\p{C}\\p{Z}]+", " ").strip();
        int kept = Math.min(REPLY_CHARS_KEPT, line.codePointCount(0, line.length()));
        return kept == 0 ? null : line.substring(0, line.offsetByCodePoints(0, kept));
    }

    private String kind() {
        return WebhookDelivery.kindOf(endpoint.name());
    }
}
