package dev.hanbeon.showcase.demo;

import dev.hanbeon.client.BuyerApi;
import dev.hanbeon.contracts.api.wallet.StorePlatform;
import dev.hanbeon.contracts.api.wallet.WalletProductRequestBuilder;
import dev.hanbeon.contracts.api.wallet.WalletView;
import dev.hanbeon.showcase.story.PointsPurchase;
import dev.hanbeon.showcase.story.Surprise;
import dev.hanbeon.simulators.stores.StorePurchase;
import dev.hanbeon.stack.http.LocalStores;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The wallet's stories. Each throws a {@link Surprise} unless the member holds what the stores were paid for. */
record WalletTimelines(DemoShop shop, BuyerApi member, LocalStores stores, Narrator narrator) {
    private static final String PRODUCT = "points_100";
    private static final int POINTS = 100;
    private static final int RACERS_OF_EACH_KIND = 15;

    void play() {
        shop.admin
                .wallets()
                .putProduct(
                        PRODUCT,
                        WalletProductRequestBuilder.builder().points(POINTS).build());
        narrator.tell("An app and Google's webhook race for one purchase", this::race);
        narrator.tell("The app dies, and Apple's webhook is lost", this::recovered);
    }

    private void race() {
        PointsPurchase purchase = buy(StorePlatform.GOOGLE, "Google Play");
        Runnable app = purchase::present;
        Runnable webhook = () -> Surprise.unless(purchase.announce() == 200, "the webhook gets 200");
        narrator.say("app", "sends the receipt " + RACERS_OF_EACH_KIND + " times, while Google sends as many webhooks");
        together(IntStream.range(0, RACERS_OF_EACH_KIND)
                .boxed()
                .flatMap(i -> Stream.of(app, webhook))
                .toList());
        holdsWhatWasPaidFor("every call got 201 and every webhook 200");
        shop.waitUntil(
                "the purchase is consumed",
                () -> stores.google().lookUp(purchase.receipt()).consumed());
        narrator.say("Google", "is told to consume it, so it will not be refunded in 3 days");
    }

    private void recovered() {
        long before = member.wallet().balance();
        buy(StorePlatform.APPLE, "the App Store").loseAnnouncement();
        narrator.say("app", "dies before it calls us, and Apple's webhook never arrives");
        shop.waitUntil("the purchase is recovered", () -> member.wallet().balance() != before);
        holdsWhatWasPaidFor("found it in Apple's notification history");
    }

    private PointsPurchase buy(StorePlatform platform, String store) {
        PointsPurchase purchase = PointsPurchase.make(member, platform, PRODUCT);
        narrator.say("member", "buys " + POINTS + " points at " + store);
        return purchase;
    }

    private void holdsWhatWasPaidFor(String how) {
        List<StorePurchase> sold = Stream.concat(
                        stores.google().purchases().stream(), stores.apple().purchases().stream())
                .toList();
        long paidFor = sold.stream()
                .mapToLong(purchase -> (long) purchase.quantity() * POINTS)
                .sum();
        WalletView wallet = member.wallet();
        Surprise.unless(
                wallet.balance() == paidFor && wallet.entries() == sold.size(),
                "the wallet holds " + paidFor + " points, in one entry for each purchase");
        narrator.say("Hanbeon", how + "; one grant, and a balance of " + paidFor);
    }

    private static void together(List<Runnable> calls) {
        List<CompletableFuture<Void>> racing = calls.stream()
                .map(call -> CompletableFuture.runAsync(call, task -> new Thread(task, "hanbeon-racer").start()))
                .toList();
        for (CompletableFuture<Void> racer : racing) {
            try {
                racer.join();
            } catch (CompletionException e) {
                throw e.getCause() instanceof RuntimeException failure ? failure : e;
            }
        }
    }
}
