package dev.hanbeon.showcase.demo;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.platform.ports.JdkTransport;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulators.stores.StorePurchase;
import dev.hanbeon.stack.http.LocalStores;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The wallet's stories. Each throws a {@link Surprise} unless the member holds what the stores were paid for. */
final class WalletTimelines {
    private static final String PRODUCT = "points_100";
    private static final int POINTS = 100;
    private static final int RACERS_OF_EACH_KIND = 15;

    private final Client member;
    private final DemoShop shop;
    private final LocalStores stores;
    private final Narrator narrator;

    WalletTimelines(URI url, DemoShop shop, LocalStores stores, Narrator narrator) {
        Transport http = new JdkTransport();
        this.member = new Client(http, url, "member", false);
        this.shop = shop;
        this.stores = stores;
        this.narrator = narrator;
        new Client(http, url, "operator", true)
                .put("/admin/wallet/products/" + PRODUCT, Map.of("points", POINTS))
                .expect(200);
    }

    List<Timelines.Timeline> all() {
        return List.of(
                new Timelines.Timeline("An app and Google's webhook race for one purchase", this::race),
                new Timelines.Timeline("The app dies, and Apple's webhook is lost", this::recovered));
    }

    private void race() {
        String receipt = buy("google", "Google Play");
        Map<String, ?> charge = Map.of("platform", "google", "productId", PRODUCT, "receipt", receipt);
        Supplier<JsonNode> app = () -> member.post("/v1/wallet/charges", charge).expect(201);
        Supplier<JsonNode> webhook = () -> {
            JsonNode sent = announce("google", receipt, true);
            Surprise.unless(sent.path("status").asInt() == 200, "the webhook gets 200");
            return sent;
        };
        narrator.say("app", "sends the receipt " + RACERS_OF_EACH_KIND + " times, while Google sends as many webhooks");
        together(IntStream.range(0, RACERS_OF_EACH_KIND)
                .boxed()
                .flatMap(i -> Stream.of(app, webhook))
                .toList());
        holdsWhatWasPaidFor("every call got 201 and every webhook 200");
        shop.waitUntil(
                "the purchase is consumed",
                () -> stores.google().lookUp(receipt).consumed());
        narrator.say("Google", "is told to consume it, so it will not be refunded in 3 days");
    }

    private void recovered() {
        long before = wallet().path("balance").asLong();
        String receipt = buy("apple", "the App Store");
        announce("apple", receipt, false);
        narrator.say("app", "dies before it calls us, and Apple's webhook never arrives");
        shop.waitUntil(
                "the purchase is recovered", () -> wallet().path("balance").asLong() != before);
        holdsWhatWasPaidFor("found it in Apple's notification history");
    }

    private String buy(String platform, String store) {
        Map<String, ?> sale = Map.of("productId", PRODUCT, "storeAccountToken", wallet().path("storeAccountToken"));
        String receipt = member.post("/local/stores/" + platform + "/purchases", sale)
                .expect(201)
                .path("receipt")
                .asText();
        narrator.say("member", "buys " + POINTS + " points at " + store);
        return receipt;
    }

    private JsonNode announce(String platform, String receipt, boolean deliver) {
        return member.post(
                        "/local/stores/" + platform + "/notifications",
                        Map.of("receipt", receipt, "type", "purchased", "deliver", deliver))
                .expect(200);
    }

    private void holdsWhatWasPaidFor(String how) {
        List<StorePurchase> sold = Stream.concat(
                        stores.google().purchases().stream(), stores.apple().purchases().stream())
                .toList();
        long paidFor = sold.stream()
                .mapToLong(purchase -> (long) purchase.quantity() * POINTS)
                .sum();
        JsonNode wallet = wallet();
        Surprise.unless(
                wallet.path("balance").asLong() == paidFor
                        && wallet.path("entries").asInt() == sold.size(),
                "the wallet holds " + paidFor + " points, in one entry for each purchase");
        narrator.say("Hanbeon", how + "; one grant, and a balance of " + paidFor);
    }

    private JsonNode wallet() {
        return member.get("/v1/wallet").expect(200);
    }

    private static void together(List<Supplier<JsonNode>> calls) {
        List<CompletableFuture<JsonNode>> racing = calls.stream()
                .map(call -> CompletableFuture.supplyAsync(call, task -> new Thread(task, "hanbeon-racer").start()))
                .toList();
        for (CompletableFuture<JsonNode> racer : racing) {
            try {
                racer.join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof Surprise surprise ? surprise : e;
            }
        }
    }
}
