package dev.hanbeon.order.webhook;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.order.WebhookDeliveryView;
import dev.hanbeon.contracts.api.order.WebhookOutcome;
import dev.hanbeon.contracts.api.order.WebhookStatus;
import dev.hanbeon.contracts.events.WebhookRequested;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One fact on its way to one endpoint, and every transition that it can make: {@code PENDING → DELIVERED}, or {@code
 * FAILED} after three days. An operator can resend it from any status, and dismiss it until it is delivered.
 *
 * @param generation how many tries have been claimed
 * @param round null unless it is {@code PENDING}
 */
@RecordBuilder
public record WebhookDelivery(
        String orderId,
        String webhookId,
        String endpoint,
        String eventType,
        Status status,
        Instant createdAt,
        long generation,
        @Nullable Round round,
        List<Try> tries,
        @Nullable Audit by)
        implements Stored, WebhookDeliveryBuilder.With {

    public static final RowType<WebhookDelivery> TYPE = RowType.declare("webhook-delivery", 1, WebhookDelivery.class);

    /** Its kind in the work index. In the due index each endpoint has a kind of its own. */
    static final String KIND = "webhook";

    static final String TEST_EVENT = "webhook.test";

    private static final Duration PATIENCE = Duration.ofDays(3);

    /** The last is repeated. */
    private static final List<Duration> BACK_OFF = List.of(
            Duration.ofSeconds(5),
            Duration.ofMinutes(1),
            Duration.ofMinutes(2),
            Duration.ofMinutes(5),
            Duration.ofMinutes(15),
            Duration.ofMinutes(30),
            Duration.ofHours(1),
            Duration.ofHours(2));

    /** More than three days of tries. */
    private static final int TRIES_KEPT = 50;

    public enum Status {
        PENDING,
        DELIVERED,
        FAILED,
        DISMISSED
    }

    public enum Outcome {
        ACCEPTED,
        REFUSED,
        TIMED_OUT,
        NO_REPLY,
        NO_SECRET,
        UNKNOWN
    }

    /**
     * The tries since it was made or last resent.
     *
     * @param claim the token of the worker whose try is under way, until {@code nextAt}
     * @param urgent an operator waits for its next try, which is made even while the endpoint is only probed
     */
    public record Round(
            Instant since,
            int tried,
            Instant nextAt,
            @Nullable String claim,
            boolean urgent) {}

    /** @param number the generation that claimed it */
    public record Try(
            long number,
            Instant at,
            Outcome outcome,
            @Nullable Integer httpStatus,
            @Nullable String reply) {

        Try ended(Outcome how, @Nullable Integer status, @Nullable String text) {
            return new Try(number, at, how, status, text);
        }

        Try withoutReply() {
            return ended(outcome, httpStatus, null);
        }
    }

    static WebhookDelivery of(WebhookMessage message, String eventType, String endpoint, Instant now) {
        return WebhookDeliveryBuilder.builder()
                .orderId(message.orderId())
                .webhookId(message.webhookId())
                .endpoint(endpoint)
                .eventType(eventType)
                .status(Status.PENDING)
                .createdAt(now)
                .round(new Round(now, 0, now, null, false))
                .tries(List.of())
                .build();
    }

    /** A first try is due by any clock, so that skew between functions cannot leave it to the sweep. */
    boolean isDue(Instant now) {
        return round != null && (round.tried() == 0 || !now.isBefore(round.nextAt()));
    }

    boolean isUrgent() {
        return round != null && round.urgent();
    }

    boolean isClaimedBy(String token) {
        return round != null && token.equals(round.claim());
    }

    /** The try is on record as unknown before it is made, and stays so if its worker dies. */
    WebhookDelivery claimed(String token, Instant now, Duration lease) {
        Round open = requireNonNull(round);
        List<Try> kept = new ArrayList<>(tries.subList(Math.max(0, tries.size() + 1 - TRIES_KEPT), tries.size()));
        kept.add(new Try(generation + 1, now, Outcome.UNKNOWN, null, null));
        return withGeneration(generation + 1)
                .withTries(List.copyOf(kept))
                .withRound(new Round(open.since(), open.tried() + 1, now.plus(lease), token, false));
    }

    /**
     * A worker that has lost its claim, to a successor or an operator, only notes what it saw.
     *
     * @param jitterPercent lengthens the pause, so that rows which failed together do not return together
     */
    WebhookDelivery tried(String token, Try result, Instant now, long jitterPercent) {
        WebhookDelivery noted = withTries(tries.stream()
                .map(one -> one.number() == result.number() ? result : one)
                .toList());
        if (round == null || !isClaimedBy(token)) {
            return noted;
        }
        if (result.outcome() == Outcome.ACCEPTED) {
            return noted.ended(Status.DELIVERED);
        }
        if (eventType.equals(TEST_EVENT)) {
            // Whoever asked for the test sees its outcome, and it must not raise an alarm later.
            return noted.ended(Status.DISMISSED);
        }
        if (!result.at().isBefore(round.since().plus(PATIENCE))) {
            return noted.ended(Status.FAILED);
        }
        Duration pause = BACK_OFF.get(Math.min(round.tried(), BACK_OFF.size()) - 1);
        Instant next = now.plusMillis(pause.toMillis() * (100 + jitterPercent) / 100);
        Instant last = round.since().plus(PATIENCE);
        return noted.withRound(new Round(round.since(), round.tried(), next.isAfter(last) ? last : next, null, false));
    }

    /** Three more days begin. */
    WebhookDelivery resent(Audit operator, boolean urgent) {
        return withStatus(Status.PENDING)
                .withBy(operator)
                .withRound(new Round(operator.at(), 0, operator.at(), null, urgent));
    }

    WebhookDelivery dismissed(Audit operator) {
        return switch (status) {
            case PENDING, FAILED -> ended(Status.DISMISSED).withBy(operator);
            case DISMISSED -> this;
            case DELIVERED ->
                throw new Problem(
                        ErrorCode.LEDGER_CONFLICT, "The webhook is DELIVERED, so there is nothing to dismiss.");
        };
    }

    WebhookDelivery withoutReplies() {
        return withTries(tries.stream().map(Try::withoutReply).toList());
    }

    private WebhookDelivery ended(Status how) {
        return withStatus(how).withRound(null);
    }

    Try latestTry() {
        return tries.get(tries.size() - 1);
    }

    WebhookRequested wakeUp() {
        return new WebhookRequested(orderId, endpoint, idOf(webhookId, endpoint));
    }

    Key messageKey() {
        return WebhookMessage.keyOf(orderId, webhookId);
    }

    String body(Rows rows) {
        return rows.get(WebhookMessage.TYPE, messageKey()).orElseThrow().body();
    }

    WebhookDeliveryView view(@Nullable String body) {
        return new WebhookDeliveryView(
                idOf(webhookId, endpoint),
                webhookId,
                endpoint,
                eventType,
                orderId.equals(WebhookMessage.NO_ORDER) ? null : orderId,
                Enums.as(WebhookStatus.class, status),
                createdAt,
                round == null ? null : round.nextAt(),
                generation,
                tries.stream()
                        .map(one -> new WebhookDeliveryView.Try(
                                one.at(), Enums.as(WebhookOutcome.class, one.outcome()), one.httpStatus(), one.reply()))
                        .toList(),
                by == null ? null : by.view(),
                body);
    }

    static String idOf(String webhookId, String endpoint) {
        return webhookId + "-" + endpoint;
    }

    static Key keyOf(String deliveryId) {
        return new Key("webhook#" + deliveryId, "delivery");
    }

    static String kindOf(String endpoint) {
        return KIND + "-to-" + endpoint;
    }

    @Override
    public Key key() {
        return keyOf(idOf(webhookId, endpoint));
    }

    @Override
    public @Nullable Due due() {
        return round == null ? null : new Due(kindOf(endpoint), round.nextAt());
    }

    @Override
    public Owner owner() {
        return new Owner(WebhookMessage.listOf(orderId), createdAt);
    }

    @Override
    public Work work() {
        return new Work(KIND, status.name(), createdAt);
    }
}
