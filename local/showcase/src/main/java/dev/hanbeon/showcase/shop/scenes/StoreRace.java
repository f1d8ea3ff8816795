package dev.hanbeon.showcase.shop.scenes;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.api.wallet.ReceiptView;
import dev.hanbeon.contracts.api.wallet.StorePlatform;
import dev.hanbeon.contracts.api.wallet.WalletProductRequestBuilder;
import dev.hanbeon.contracts.api.wallet.WalletView;
import dev.hanbeon.showcase.shop.faults.Meeting;
import dev.hanbeon.showcase.shop.faults.Phrase;
import dev.hanbeon.showcase.story.PointsPurchase;
import dev.hanbeon.showcase.story.Surprise;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An app's call races the store's webhook for one purchase of points. */
final class StoreRace implements Scene {
    private static final String PRODUCT = "sample.points";
    private static final long POINTS = 1_000;

    private final Stage stage;
    private @Nullable WalletView walletBefore;
    private @Nullable PointsPurchase purchase;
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
        Phrase wallet = Phrase.of("fact.wallet", growthOf(WalletView::balance), growthOf(WalletView::entries));
        return Stream.concat(answers.stream(), Stream.of(wallet)).toList();
    }

    private void buy() {
        stage.admin()
                .wallets()
                .putProduct(
                        PRODUCT,
                        WalletProductRequestBuilder.builder().points(POINTS).build());
        walletBefore = stage.buyer().calls().wallet();
        purchase = PointsPurchase.make(stage.buyer().calls(), StorePlatform.GOOGLE, PRODUCT);
    }

    private void race() {
        Meeting meeting =
                stage.controls().arrangeMeeting(requireNonNull(purchase).receipt());
        CompletableFuture<Integer> webhook = CompletableFuture.supplyAsync(purchase::announce);
        expectOneGrant(purchase.present(), webhook.join());
        Surprise.unless(meeting.tookPlace(), "both had the store's answer before either committed");
    }

    private void repeat() {
        expectOneGrant(requireNonNull(purchase).present(), purchase.announce());
    }

    private void expectOneGrant(ReceiptView app, int webhookStatus) {
        boolean duplicated = Boolean.TRUE.equals(app.duplicated());
        answers = List.of(
                Phrase.of(duplicated ? "fact.appFound" : "fact.appGranted"), Phrase.of("fact.webhook", webhookStatus));
        Surprise.unless(
                growthOf(WalletView::balance) == POINTS && growthOf(WalletView::entries) == 1,
                "the points were granted once");
    }

    private long growthOf(ToLongFunction<WalletView> figure) {
        return figure.applyAsLong(stage.buyer().calls().wallet()) - figure.applyAsLong(requireNonNull(walletBefore));
    }
}
