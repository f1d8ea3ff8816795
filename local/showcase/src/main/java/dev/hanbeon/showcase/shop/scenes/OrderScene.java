package dev.hanbeon.showcase.shop.scenes;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import dev.hanbeon.contracts.api.order.CompensationStatus;
import dev.hanbeon.contracts.api.order.PricedOrderRequest;
import dev.hanbeon.contracts.api.order.PricedOrderRequestBuilder;
import dev.hanbeon.contracts.api.payment.ConfirmRequest;
import dev.hanbeon.showcase.shop.faults.Controls;
import dev.hanbeon.showcase.shop.faults.EventLink;
import dev.hanbeon.showcase.shop.faults.MessageFaults;
import dev.hanbeon.showcase.shop.faults.Phrase;
import dev.hanbeon.showcase.shop.faults.Watch;
import dev.hanbeon.showcase.story.LocalBuyer;
import dev.hanbeon.showcase.story.Surprise;
import dev.hanbeon.simulators.toss.Card;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The moves that the scenes about one order share. Each returns once the services have come to rest. */
abstract class OrderScene implements Scene {
    /** Not on the price list, so that scenes neither take nor add anything that the shop sells. */
    private static final String SKU = "scene-tea";

    private static final PricedOrderRequest.Item TEA =
            new PricedOrderRequest.Item(SKU, 1, "녹차 Green tea", 12_000, null, null);
    private static final Duration STEP = Duration.ofSeconds(30);

    final Controls controls;
    private final Stage stage;
    private volatile @Nullable String orderId;
    private @Nullable ConfirmRequest confirmation;

    OrderScene(Stage stage) {
        this.stage = stage;
        this.controls = stage.controls();
    }

    @Override
    public @Nullable String orderId() {
        return orderId;
    }

    @Override
    public List<Phrase> facts() {
        Watch watch = watch();
        List<Phrase> facts = new ArrayList<>();
        facts.add(Phrase.of("fact.order", watch.ours().status()));
        watch.approvals().forEach(row -> facts.add(Phrase.of("fact.approval", row.status(), row.generation())));
        watch.ours().refunds().forEach(row -> facts.add(Phrase.of("fact.refund", row.status(), row.generation())));
        if (watch.compensation() != null) {
            facts.add(Phrase.of("fact.compensation", watch.compensation()));
        }
        facts.add(Phrase.of("fact.toss", watch.charged(), watch.refunded()));
        return facts;
    }

    /** Orders a tea, from stock of its own, and passes Toss's window with a good card. */
    final void order() {
        HanbeonClient admin = stage.admin();
        if (admin.stock().available(SKU) <= 0) {
            admin.stock().adjust(SKU, new AdjustmentRequest(1, null, null), ApiConnection.newKey());
        }
        PricedOrderRequest order = PricedOrderRequestBuilder.builder()
                .buyerId(stage.buyer().buyerId())
                .items(List.of(TEA))
                .build();
        orderId = admin.orders().place(order, ApiConnection.newKey()).orderId();
        controls.backend().awaitIdle();
        confirmation = stage.buyer().passWindow(orderId, controls.toss(), Card.GOOD);
    }

    final LocalBuyer.ConfirmReply confirm() {
        LocalBuyer.ConfirmReply reply = stage.buyer().confirm(requireNonNull(confirmation));
        controls.backend().awaitIdle();
        return reply;
    }

    final void cancel() {
        stage.buyer().calls().cancel(requireNonNull(orderId));
        controls.backend().awaitIdle();
    }

    final void hold(EventLink link) {
        controls.messages().add(new MessageFaults.Rule(link, MessageFaults.Effect.HOLD, orderId));
    }

    final List<MessageFaults.Held> held() {
        return controls.messages().held().stream()
                .filter(held -> held.orderId().equals(orderId))
                .toList();
    }

    /** Delivers what the link holds, and stops holding it. */
    final void release(EventLink link) {
        controls.messages().lift(link);
        held().stream().filter(held -> held.link().equals(link)).forEach(held -> controls.deliver(held.id(), 1));
        controls.backend().awaitIdle();
    }

    final void moveClockUntil(String what, Predicate<Watch> holds) {
        Surprise.unlessSoon(() -> holds.test(watch()), what, controls.backend(), STEP);
    }

    final Watch watch() {
        return Watch.of(requireNonNull(orderId), stage.admin(), controls.toss().books());
    }

    final void expectOneRefundRow() {
        Surprise.unless(watch().ours().refunds().size() == 1, "the refund ledger has one row");
    }

    final void expectRefundedOnce() {
        Watch watch = watch();
        Surprise.unless(
                watch.charges().size() == 1 && watch.refunds() == 1 && watch.refunded() == watch.charged(),
                "Toss charged once and refunded it all, once");
    }

    static boolean isResolved(Watch watch) {
        return watch.compensation() == CompensationStatus.RESOLVED;
    }
}
