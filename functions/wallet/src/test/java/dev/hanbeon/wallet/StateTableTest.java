package dev.hanbeon.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.simulators.stores.SimulatedStore;
import dev.hanbeon.simulators.stores.StoreOperation;
import dev.hanbeon.simulators.stores.StoreQuirk;
import dev.hanbeon.simulators.stores.StoreWebhook;
import dev.hanbeon.wallet.points.PointsEntry;
import dev.hanbeon.wallet.provider.Platform;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each row is a story of one purchase of 4 units, 400 points, by kim. A move after "lost:" sends no webhook. */
class StateTableTest {
    private static final String BOTH = """
            app                                | 201 | GRANTED  | PURCHASE 400
            hook                               | 200 | GRANTED  | PURCHASE 400
            hook app hook app                  | 201 | GRANTED  | PURCHASE 400
            app refund again                   | 200 | REFUNDED | PURCHASE 400, REFUND -400
            app refund app                     | 422 | REFUNDED | PURCHASE 400, REFUND -400
            app refund hook                    | 200 | REFUNDED | PURCHASE 400, REFUND -400
            refund hook app                    | 422 | REFUNDED |
            lost:refund app                    | 422 | REFUNDED |
            lost:refund hook                   | 200 | REFUNDED |
            app quarter again app              | 201 | GRANTED  | PURCHASE 400, REFUND -100
            app quarter quarter refund         | 200 | REFUNDED | PURCHASE 400, REFUND -100, REFUND -100, REFUND -200
            quarter app                        | 201 | GRANTED  | PURCHASE 400, REFUND -100
            down app                           | 202 | UNVERIFIED |
            down app up wait                   | 202 | GRANTED  | PURCHASE 400
            down hook up wait                  | 200 | GRANTED  | PURCHASE 400
            down app up lost:refund wait       | 202 | REFUNDED |
            app down quarter up wait           | 200 | GRANTED  | PURCHASE 400, REFUND -100
            app wait lost:quarter recover      | 201 | GRANTED  | PURCHASE 400, REFUND -100
            app wait lost:refund recover       | 201 | REFUNDED | PURCHASE 400, REFUND -400
            """;

    private static final String APPLE = """
            app refund reverse again app       | 201 | GRANTED  | PURCHASE 400, REFUND -400, REVERSAL 400
            app quarter reverse refund         | 200 | REFUNDED | PURCHASE 400, REFUND -100, REVERSAL 100, REFUND -400
            refund reverse                     | 200 | GRANTED  | PURCHASE 400
            app lost:refund reverse first      | 200 | GRANTED  | PURCHASE 400
            app refund lost:reverse recover    | 200 | GRANTED  | PURCHASE 400, REFUND -400, REVERSAL 400
            lost:hook recover app              | 201 | GRANTED  | PURCHASE 400
            """;

    private static final String GOOGLE = """
            pending app                        | 202 | PENDING  |
            pending app wait hook              | 200 | GRANTED  | PURCHASE 400
            pending app lost:hook wait         | 202 | GRANTED  | PURCHASE 400
            pending app cancel app             | 422 | CANCELLED |
            app down refund                    | 200 | REFUNDED | PURCHASE 400, REFUND -400
            app refund cancel                  | 200 | REFUNDED | PURCHASE 400, REFUND -400
            """;

    private final List<StoreWebhook> sent = new ArrayList<>();
    private Shop shop;
    private int lastStatus;

    static Stream<Arguments> stories() {
        return Stream.of(
                        rows(Platform.GOOGLE, false, BOTH + GOOGLE),
                        rows(Platform.GOOGLE, true, BOTH + GOOGLE),
                        rows(Platform.APPLE, false, BOTH + APPLE))
                .flatMap(rows -> rows);
    }

    private static Stream<Arguments> rows(Platform platform, boolean quirky, String table) {
        return table.lines()
                .map(line -> line.split("\\s*\\|\\s*", -1))
                .map(cells -> Arguments.of(platform, quirky, cells[0], Integer.parseInt(cells[1]), cells[2], cells[3]));
    }

    @ParameterizedTest(name = "{0}, quirks {1}: {2}")
    @MethodSource("stories")
    void endsAsTheStoresBooksSay(
            Platform platform, boolean quirky, String story, int status, String state, String entries) {
        shop = quirky ? new Shop(StoreQuirk.values()) : new Shop();
        String receipt = shop.store(platform)
                .purchase(Shop.BUNDLE, Shop.PRODUCT, 4, shop.tokenOf("kim"), story.startsWith("pending"), false);

        for (String move : story.split(" ", -1)) {
            play(platform, receipt, move);
        }

        assertThat(lastStatus).isEqualTo(status);
        assertThat(shop.ledger(state)).hasSize(1);
        assertThat(String.join(", ", shop.entries("kim"))).isEqualTo(entries);
        assertThat(shop.balance("kim"))
                .isEqualTo(shop.harness.all(PointsEntry.TYPE).stream()
                        .mapToLong(PointsEntry::points)
                        .sum());
    }

    private void play(Platform platform, String receipt, String move) {
        switch (move) {
            case "pending" -> {}
            case "app" -> lastStatus = shop.charge("kim", platform, receipt).status();
            case "down" -> shop.takeDown(platform, StoreOperation.GET_PURCHASE);
            case "up" -> shop.store(platform).clearFaults();
            case "wait" -> shop.timersAfter(Duration.ofMinutes(2));
            case "recover" -> shop.harness.pass(Duration.ofMinutes(20));
            default -> {
                StoreWebhook webhook = webhookOf(shop.store(platform), receipt, move.replace("lost:", ""));
                sent.add(webhook);
                if (!move.startsWith("lost:")) {
                    lastStatus = shop.notify(platform, webhook).expect(200).status();
                }
            }
        }
    }

    private StoreWebhook webhookOf(SimulatedStore store, String receipt, String move) {
        return switch (move) {
            case "hook" -> store.purchased(receipt);
            case "refund" -> store.refunded(receipt);
            case "quarter" ->
                store.refundedInPart(receipt, store.lookUp(receipt).parts() / 4);
            case "reverse" -> store.reversed(receipt);
            case "cancel" -> shop.google.cancelled(receipt);
            case "again" -> store.resend(sent.get(sent.size() - 1));
            case "first" -> store.resend(sent.get(0));
            default -> throw new IllegalArgumentException(move);
        };
    }
}
