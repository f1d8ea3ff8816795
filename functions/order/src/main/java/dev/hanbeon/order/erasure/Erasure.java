package dev.hanbeon.order.erasure;

import dev.hanbeon.contracts.api.order.ErasureStatus;
import dev.hanbeon.contracts.api.order.ErasureView;
import dev.hanbeon.contracts.events.ErasureAnswered;
import dev.hanbeon.contracts.events.ErasureEvent;
import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.UnderWay;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.erasure.Redaction;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The removal of one buyer's personal data. It puts one question at a time to the other services, and repeats it until
 * they have answered. It can be refused only until the wallet has agreed, because until then nothing has been erased.
 *
 * @param buyerId absent once it has ended
 * @param placedBy it covers the orders placed up to this time. A later order is the buyer's return, and is left alone.
 * @param round the number of its latest question
 * @param awaiting the services that have yet to do what that question asks
 * @param orderIds the orders that the question is about
 * @param next while it checks, where the buyer's list of orders goes on
 */
@RecordBuilder
public record Erasure(
        String erasureId,
        @Nullable String buyerId,
        Audit by,
        Instant placedBy,
        boolean walletDeployed,
        Stage stage,
        long round,
        List<String> awaiting,
        List<String> orderIds,
        @Nullable String next,
        long ordersErased,
        List<UnderWay> underWay,
        @Nullable Reminder reminder,
        @Nullable Instant endedAt)
        implements Stored, ErasureBuilder.With {

    public static final RowType<Erasure> TYPE = RowType.declare("erasure", 1, Erasure.class);

    /** Its kind in the due and work indexes. */
    public static final String KIND = "erasure";

    public static final List<String> OPEN = List.of(ErasureStatus.IN_PROGRESS.name(), ErasureStatus.WAITING.name());

    static final String WALLET_SERVICE = "wallet";

    /** {@code PAYMENTS} and {@code COPIES} repeat for each batch of orders. */
    public enum Stage {
        /** Payment says whether a batch has money under way. */
        CHECKING("payment"),
        WALLET(WALLET_SERVICE),
        /** Payment erases a batch, and then Order does. */
        PAYMENTS("payment"),
        /** The services that only keep what events told them erase the same batch. */
        COPIES("notification", "ops"),
        /** No order is ready. Some are under way, or the index may not show them yet. */
        LOOKING,
        /** The wallet looks once more, as its own index may have lagged. */
        WALLET_AGAIN(WALLET_SERVICE),
        DONE,
        REFUSED;

        @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
        private final List<String> asks;

        Stage(String... asks) {
            this.asks = List.of(asks);
        }
    }

    static Erasure requested(String erasureId, String buyerId, Audit by, Instant placedBy, boolean walletDeployed) {
        return ErasureBuilder.builder()
                .erasureId(erasureId)
                .buyerId(buyerId)
                .by(new Redaction(buyerId, ErasureEvent.anonymousIdOf(erasureId)).in(by))
                .placedBy(placedBy)
                .walletDeployed(walletDeployed)
                .stage(Stage.CHECKING)
                .awaiting(List.of())
                .orderIds(List.of())
                .underWay(List.of())
                .build();
    }

    Erasure asking(Stage step, List<String> orders, Instant now) {
        return with(b -> b.stage(step)
                .round(round + 1)
                .awaiting(step.asks)
                .orderIds(orders)
                .underWay(List.of())
                .reminder(Reminder.askedAt(now)));
    }

    /** Empty while it waits for no service. */
    Optional<ErasureRequested> question() {
        return awaiting.isEmpty()
                ? Optional.empty()
                : Optional.of(new ErasureRequested(
                        erasureId,
                        round,
                        awaiting,
                        stage == Stage.CHECKING,
                        orderIds,
                        awaiting.contains(WALLET_SERVICE) ? buyerId : null));
    }

    boolean awaits(ErasureAnswered answer) {
        return answer.round() == round && awaiting.contains(answer.service());
    }

    Erasure answeredBy(String service) {
        return withAwaiting(
                awaiting.stream().filter(other -> !other.equals(service)).toList());
    }

    /** Refuses it if nothing has been erased yet. Otherwise its question stands, and is asked again. */
    Erasure heldUpBy(List<UnderWay> found, Instant now) {
        Erasure held = withUnderWay(found.stream().limit(UnderWay.MAX_NAMED).toList());
        return stage == Stage.CHECKING || stage == Stage.WALLET ? held.ended(Stage.REFUSED, now) : held;
    }

    Erasure looking(Reminder again) {
        return with(b -> b.stage(Stage.LOOKING)
                .awaiting(List.of())
                .orderIds(List.of())
                .underWay(List.of())
                .reminder(again));
    }

    Erasure ended(Stage outcome, Instant now) {
        return with(b -> b.stage(outcome)
                .buyerId(null)
                .awaiting(List.of())
                .orderIds(List.of())
                .underWay(outcome == Stage.DONE ? List.of() : underWay)
                .next(null)
                .reminder(null)
                .endedAt(now));
    }

    String anonymousId() {
        return ErasureEvent.anonymousIdOf(erasureId);
    }

    ErasureStatus status() {
        return switch (stage) {
            case DONE -> ErasureStatus.DONE;
            case REFUSED -> ErasureStatus.REFUSED;
            default -> underWay.isEmpty() ? ErasureStatus.IN_PROGRESS : ErasureStatus.WAITING;
        };
    }

    ErasureView view() {
        Instant nextAt = reminder == null ? null : reminder.at();
        return new ErasureView(
                erasureId,
                status(),
                buyerId,
                anonymousId(),
                ordersErased,
                awaiting,
                underWay,
                by.view(),
                nextAt,
                endedAt);
    }

    static Key keyOf(String erasureId) {
        return new Key("erasure#" + erasureId, "erasure");
    }

    @Override
    public Key key() {
        return keyOf(erasureId);
    }

    @Override
    public @Nullable Due due() {
        return reminder == null ? null : new Due(KIND, reminder.at());
    }

    @Override
    public Work work() {
        return new Work(KIND, status().name(), by.at());
    }
}
