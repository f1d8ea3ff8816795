package dev.hanbeon.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderPointsRequested;
import dev.hanbeon.contracts.events.PointsAnswered;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import dev.hanbeon.wallet.points.PointsEntry;
import dev.hanbeon.wallet.points.PointsEntrySourceBuilder;
import dev.hanbeon.wallet.points.Wallet;
import dev.hanbeon.wallet.points.Wallets;
import dev.hanbeon.wallet.provider.Platform;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** One member of a {@link Shop}, and all that can happen to their points. */
final class Kim {
    final Shop shop = new Shop();
    final ServiceHarness harness = shop.harness;
    private int keys;

    Reply grant(long points, Duration lasting) {
        ObjectNode body = Json.object()
                .put("points", points)
                .put("reason", "test")
                .put("actor", "ops")
                .put("expiresAt", harness.clock().instant().plus(lasting).toString());
        return shop.operator.post("/admin/wallets/kim/grants", "kim-" + ++keys, body.toString());
    }

    void grant(long points) {
        shop.move("kim", "grants", points).expect(201);
    }

    /** Returns the receipt for so many hundreds of points. */
    String buy(int hundreds) {
        String receipt = shop.buy(Platform.APPLE, "kim", hundreds);
        shop.charge("kim", Platform.APPLE, receipt).expect(201);
        return receipt;
    }

    void refund(String receipt) {
        shop.notify(Platform.APPLE, shop.apple.refunded(receipt)).expect(200);
    }

    /** Returns the entry's sequence. */
    long spend(long points) {
        return shop.move("kim", "spends", points).expect(201).number("sequence");
    }

    Reply reverse(Object sequence) {
        return reverse(sequence, "kim-" + ++keys);
    }

    Reply reverse(Object sequence, String key) {
        return shop.operator.post(
                "/admin/wallets/kim/entries/" + sequence + "/reversal",
                key,
                "{\"actor\":\"ops\",\"reason\":\"for kim\"}");
    }

    /** Delivers Order's word, and returns the answer, such as {@code SPENT 30}. */
    String order(String orderId, long points, long digitalPoints, OrderPointsRequested.Step step, long returned) {
        harness.deliver(new OrderPointsRequested(orderId, "kim", points, digitalPoints, step, returned));
        List<Event> events = harness.takeEvents();
        assertThat(events).singleElement().extracting(Event::orderId).isEqualTo(orderId);
        PointsAnswered answer = (PointsAnswered) events.get(0);
        return answer.status() + (answer.returned() == 0 ? "" : " " + answer.returned());
    }

    /** Purchased, rewarded and held. */
    List<Long> totals() {
        Reply wallet = harness.buyer("kim").get("/v1/wallet").expect(200);
        assertThat(wallet.number("purchased") + wallet.number("rewarded")).isEqualTo(wallet.number("balance"));
        return List.of(wallet.number("purchased"), wallet.number("rewarded"), wallet.number("held"));
    }

    /** Each as its entry's sequence and its points, such as {@code 1:100}. */
    List<String> lots() {
        List<String> lots = new ArrayList<>();
        for (String cursor = ""; cursor != null; ) {
            JsonNode page = harness.buyer("kim")
                    .get("/v1/wallet/lots?limit=100" + cursor)
                    .expect(200)
                    .json();
            page.path("items").forEach(lot -> lots.add(lot.path("sequence") + ":" + lot.path("points")));
            cursor = page.has("next") ? "&cursor=" + page.path("next").asText() : null;
        }
        return lots;
    }

    List<String> entries() {
        return shop.entries("kim");
    }

    /** Posts as a route or a store would, without the cost of either. */
    void post(PointsEntry.Type type, long points, String purchaseId, Instant expiresAt) {
        Ports ports = harness.ports(WalletService.DECLARATION.function("admin-api"));
        PointsEntry.Source source = PointsEntrySourceBuilder.builder()
                .purchaseId(purchaseId)
                .expiresAt(expiresAt)
                .build();
        Wallets.prepare(ports, "kim");
        ports.update(tx -> Wallets.post(tx, ports.ids(), new Wallet.Posting("kim", type, points, "test", source)));
    }

    Wallet row() {
        return harness.ports(WalletService.DECLARATION.function("admin-api"))
                .rows()
                .get(Wallet.TYPE, Wallet.keyOf("kim"))
                .orElseThrow();
    }
}
