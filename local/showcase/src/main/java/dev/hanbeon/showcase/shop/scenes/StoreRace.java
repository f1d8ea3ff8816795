package dev.hanbeon.showcase.shop.scenes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.hanbeon.showcase.demo.Client;
import dev.hanbeon.showcase.demo.Surprise;
import dev.hanbeon.showcase.shop.faults.Meeting;
import dev.hanbeon.showcase.shop.faults.Phrase;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An app's call races the store's webhook for one purchase of points. */
final class StoreRace implements Scene {
    private static final String PRODUCT = "sample.points";
    private static final long POINTS = 1_000;

    private final Stage stage;
    private JsonNode walletBefore = MissingNode.getInstance();
    private String receipt = "";
    private List<Phrase> answers = List.of();

    StoreRace(Stage stage) {
        this.stage = stage;
    }

    @Override
    public List<Step> steps() {
        return List.of(new Step("buy", this::buy), new Step("race", this::race), new Step("repeat", this::repeat));
    }

    @Override
    public List<Phrase> facts() {
        Phrase wallet = Phrase.of("fact.wallet", growthOf("balance"), growthOf("entries"));
        return Stream.concat(answers.stream(), Stream.of(wallet)).toList();
    }

    @Override
    public @Nullable String orderId() {
        return null;
    }

    private void buy() {
        stage.admin().put("/admin/wallet/products/" + PRODUCT, Map.of("points", POINTS));
        walletBefore = wallet();
        receipt = stage.buyer()
                .post(
                        "/local/stores/google/purchases",
                        Map.of("productId", PRODUCT, "storeAccountToken", walletBefore.path("storeAccountToken")))
                .expect(201)
                .path("receipt")
                .asText();
    }

    private void race() {
        Meeting meeting = stage.controls().arrangeMeeting(receipt);
        CompletableFuture<JsonNode> webhook = CompletableFuture.supplyAsync(this::sendWebhook);
        Client.Answer app = presentReceipt();
        expectOneGrant(app, webhook.join());
        Surprise.unless(meeting.tookPlace(), "both had the store's answer before either committed");
    }

    private void repeat() {
        expectOneGrant(presentReceipt(), sendWebhook());
    }

    private Client.Answer presentReceipt() {
        return stage.buyer()
                .post("/v1/wallet/charges", Map.of("platform", "google", "productId", PRODUCT, "receipt", receipt));
    }

    private JsonNode sendWebhook() {
        return stage.admin()
                .post("/local/stores/google/notifications", Map.of("receipt", receipt, "type", "purchased"));
    }

    private void expectOneGrant(Client.Answer app, JsonNode webhook) {
        boolean duplicated = app.expect(201).path("duplicated").asBoolean();
        answers = List.of(
                Phrase.of(duplicated ? "fact.appFound" : "fact.appGranted"),
                Phrase.of("fact.webhook", webhook.path("status").asInt()));
        Surprise.unless(growthOf("balance") == POINTS && growthOf("entries") == 1, "the points were granted once");
    }

    private long growthOf(String field) {
        return wallet().path(field).asLong() - walletBefore.path(field).asLong();
    }

    private JsonNode wallet() {
        return stage.buyer().get("/v1/wallet").expect(200);
    }
}
