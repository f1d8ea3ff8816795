package dev.hanbeon.stack.scenarios;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** P7 against a running stack, with the stores played through {@code /local/stores}. */
public abstract class WalletScenarios {
    private final String memberId = "member-" + UUID.randomUUID();
    private Caller member;
    private Caller operator;

    protected abstract HttpWorld world();

    @BeforeEach
    void priceTheProduct() {
        member = world().buyer(memberId);
        operator = world().operator();
        operator.put("/admin/wallet/products/gems", "{\"points\":100}").expect(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"google", "apple"})
    void thirtyCallsAndWebhooksAtOnceGiveOneGrantAndNoServerError(String platform) throws Exception {
        String receipt = buy(platform, 3, false);

        List<Reply> replies = RaceScenarios.together(
                30,
                i -> i % 2 == 0 ? charge(platform, receipt).expect(201) : notify(platform, receipt, "purchased", true));

        assertThat(replies)
                .filteredOn(reply -> reply.status() == 200)
                .hasSize(15)
                .allMatch(reply -> reply.number("status") == 200);
        assertThat(replies)
                .filteredOn(reply -> reply.text("duplicated").equals("false"))
                .hasSizeLessThan(2);
        assertThat(entries()).containsExactly("PURCHASE 300");
        assertThat(member.get("/v1/wallet").number("balance")).isEqualTo(300);
    }

    @Test
    void aPendingPurchaseIsGrantedWhenPaidAndThenConsumed() {
        String receipt = buy("google", 1, true);
        charge("google", receipt).expect(202);
        assertThat(entries()).isEmpty();

        notify("google", receipt, "purchased", true);
        world().advance(Duration.ofMinutes(1));

        assertThat(entries()).containsExactly("PURCHASE 100");
        assertThat(world().stores().google().lookUp(receipt).consumed()).isTrue();
    }

    @Test
    void aRefundAndItsReversalEachCountOnce() {
        String receipt = buy("apple", 1, false);
        charge("apple", receipt).expect(201);

        List.of("refunded", "refunded", "reversed", "reversed").forEach(type -> notify("apple", receipt, type, true));

        assertThat(entries()).containsExactly("REVERSAL 100", "REFUND -100", "PURCHASE 100");
    }

    String buy(String platform, int quantity, boolean pending) {
        String token = member.get("/v1/wallet").text("storeAccountToken");
        Map<String, Object> sale =
                Map.of("productId", "gems", "quantity", quantity, "storeAccountToken", token, "pending", pending);
        return world().local()
                .post("/local/stores/" + platform + "/purchases", Json.write(sale))
                .expect(201)
                .text("receipt");
    }

    Reply charge(String platform, String receipt) {
        return member.post(
                "/v1/wallet/charges",
                Json.write(Map.of("platform", platform, "productId", "gems", "receipt", receipt)));
    }

    Reply notify(String platform, String receipt, String type, boolean deliver) {
        String move = Json.write(Map.of("receipt", receipt, "type", type, "deliver", deliver));
        return world().local()
                .post("/local/stores/" + platform + "/notifications", move)
                .expect(200);
    }

    Reply move(String how, int points, String key) {
        String change = Json.write(Map.of("points", points, "reason", "test", "actor", "ops"));
        return operator.post("/admin/wallets/" + memberId + "/" + how, key, change);
    }

    /** Newest first. */
    List<String> entries() {
        return member.get("/v1/wallet/entries?limit=100")
                .json()
                .path("items")
                .valueStream()
                .map(entry -> entry.path("type").asText() + " " + entry.path("points"))
                .toList();
    }
}
