package dev.hanbeon.showcase.shop.scenes;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.showcase.demo.Client;
import dev.hanbeon.showcase.demo.Surprise;
import dev.hanbeon.showcase.shop.faults.Controls;
import dev.hanbeon.showcase.shop.faults.EventLink;
import dev.hanbeon.showcase.shop.faults.MessageFaults;
import dev.hanbeon.showcase.shop.faults.Phrase;
import dev.hanbeon.showcase.shop.faults.Watch;
import dev.hanbeon.simulators.toss.Card;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The moves that the scenes about one order share. Each returns once the services have come to rest. */
abstract class OrderScene implements Scene {
    /** Not on the price list, so that scenes neither take nor add anything that the shop sells. */
    private static final String SKU = "scene-tea";

    private static final Duration STEP = Duration.ofSeconds(30);
    private static final int MAX_STEPS = 120;

    final Controls controls;
    private final Stage stage;
    private volatile @Nullable String orderId;
    private Map<String, ?> confirmation = Map.of();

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
        for (JsonNode row : watch.ledgerRows()) {
            facts.add(Phrase.of(
                    row.has("refundId") ? "fact.refund" : "fact.approval",
                    row.path("status").asText(),
                    row.path("generation").asLong()));
        }
        if (watch.ours().order().has("compensation")) {
            facts.add(Phrase.of("fact.compensation", compensation(watch)));
        }
        facts.add(Phrase.of("fact.toss", watch.charged(), watch.refunded()));
        return facts;
    }

    /** Orders a tea, from stock of its own, and passes Toss's window with a good card. */
    final void order() {
        String stock = "/admin/stock/" + SKU;
        if (stage.admin()
                .find(stock)
                .filter(found -> found.path("available").asLong() > 0)
                .isEmpty()) {
            stage.admin().post(stock + "/adjustments", Map.of("delta", 1), ApiConnection.newKey());
        }
        Map<String, ?> line = Map.of("sku", SKU, "name", "녹차 Green tea", "unitPrice", 12_000, "quantity", 1);
        orderId = stage.admin()
                .post(
                        "/admin/orders",
                        Map.of("buyerId", stage.buyerId(), "items", List.of(line)),
                        ApiConnection.newKey())
                .path("orderId")
                .asText();
        controls.backend().awaitIdle();
        JsonNode attempt = stage.buyer()
                .post("/v1/payments/" + orderId + "/attempts", Map.of())
                .expect(201);
        String tossOrderId = attempt.path("tossOrderId").asText();
        long amount = attempt.path("amount").asLong();
        String paymentKey = controls.toss()
                .authenticate(tossOrderId, attempt.path("orderName").asText(), amount, 0, Card.GOOD);
        confirmation = Map.of("tossOrderId", tossOrderId, "paymentKey", paymentKey, "amount", amount);
    }

    final Client.Answer confirm() {
        return post("/v1/payments/confirm", confirmation);
    }

    final void cancel() {
        post("/v1/orders/" + orderId + "/cancel", Map.of()).expect(200);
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
        for (int steps = 0; !holds.test(watch()); steps++) {
            Surprise.unless(steps < MAX_STEPS, what + " within an hour");
            controls.backend().advance(STEP);
        }
    }

    final Watch watch() {
        return Watch.of(requireNonNull(orderId), stage.admin(), controls.toss().books());
    }

    final void expectOneRefundRow() {
        Surprise.unless(watch().ours().refunds().count() == 1, "the refund ledger has one row");
    }

    final void expectRefundedOnce() {
        Watch watch = watch();
        Surprise.unless(
                watch.charges().size() == 1 && watch.refunds() == 1 && watch.refunded() == watch.charged(),
                "Toss charged once and refunded it all, once");
    }

    static boolean isResolved(Watch watch) {
        return compensation(watch).equals("RESOLVED");
    }

    private static String compensation(Watch watch) {
        return watch.ours().order().at("/compensation/status").asText();
    }

    private Client.Answer post(String path, Map<String, ?> body) {
        Client.Answer answer = stage.buyer().post(path, body);
        controls.backend().awaitIdle();
        return answer;
    }
}
