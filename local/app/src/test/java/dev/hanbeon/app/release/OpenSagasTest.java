package dev.hanbeon.app.release;

import static java.time.Duration.ofMinutes;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.cli.Desk;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What the release left unfinished is finished by today's code, with the right money, stock and points. */
class OpenSagasTest {
    /**
     * How the stories must end.
     *
     * @param kept the won that Toss keeps of all the order's charges
     * @param tea how many units of TEA stay off sale
     */
    private record Ending(String status, long kept, int tea, String stories) {}

    private static final List<Ending> ENDINGS = List.of(
            // Left unpaid, or paid while nobody had heard of it, and then paid for once.
            new Ending("PAID", 24_000, 2, """
                    created reserved payable awaiting-payment authenticated outbox-order completed paid-announced
                    outbox-payment died-after-confirm charged-unknown approval-needs-operator"""),
            new Ending("PAID", 28_700, 0, "nfd-created"),
            // A second charge goes back.
            new Ending("PAID", 24_000, 2, "orphan-refunded orphan-refund-failed"),
            new Ending("PAID", 21_000, 2, "orphan-refund-open"),
            // Never charged.
            new Ending("CANCELLED", 0, 0, """
                    rejected cancelled released payment-failed expiry-requested died-before-confirm shared-number-second
                    coupon-returned out-of-stock expired declined misconfigured cancelled-before-stock number-freed
                    closed-as-failed"""),
            // Charged, and refunded in full.
            new Ending("CANCELLED", 0, 0, """
                    compensation-open compensation-failed full-refund-requested full-refund-failed hinted compensated
                    cancelled-while-approving refunded-in-full console-refund detected-first"""),
            new Ending("CANCELLED", 0, 2, "cancelled-without-restock"),
            // One of two units comes back.
            new Ending("PAID", 12_000, 1, """
                    return-requested return-dispatching return-refunded return-acknowledged refund-failed"""),
            new Ending("SHIPPED", 12_000, 1, "one-returned"),
            // Some money goes back, and no unit.
            new Ending("PAID", 23_000, 2, "refund-overtakes-paid"),
            new Ending("PAID", 22_000, 2, "refund-contradicted refund-vouched amount-differs"),
            new Ending("PAID", 21_000, 2, "refund-unresolved refund-needs-operator refund-retried"),
            new Ending("PAID", 19_000, 2, "died-before-refund died-after-refund console-refund-unannounced"),
            new Ending("PAID", 18_000, 2, "refunds-queued refund-in-progress"),
            new Ending("PAID", 17_400, 2, "many-console-refunds"),
            new Ending("PAID", 17_000, 2, "recheck-waiting"),
            new Ending("PAID", 4_000, 2, "all-returned"),
            new Ending("PAID", 20_000, 0, "tax-free-refund-stuck"),
            // Settled before the upgrade, and left alone.
            new Ending("PAID", 24_000, 2, """
                    paid paid-at-second-try nfd-only-buyer odd-buyer-id paid-another-way tax-free-differs letter-open
                    letter-discarded letter-replayed letter-replaying letter-scheduled"""),
            new Ending("PAID", 0, 2, "free charge-contradicted contradiction-dismissed"),
            new Ending("PAID", 54_000, 2, "shop-priced shared-number-first nfd-number"),
            new Ending("PAID", 48_000, 2, "two-coupons"),
            new Ending("PAID", 18_800, 0, "nfd"),
            new Ending("PAID", 16_500, 0, "nfd-twin"),
            new Ending("PREPARING", 24_000, 2, "preparing"),
            new Ending("SHIPPED", 24_000, 2, "shipped tracking-changed"),
            new Ending("SHIPPED", 58_542, 0, "seven-units"),
            new Ending("DELIVERED", 24_000, 2, "delivered"));

    private final Upgraded shop = new Upgraded();

    @Test
    void everyOrderComesToItsEnd() {
        letBuyersPay();
        shop.stack.advance(ofMinutes(40));
        letOperatorsClearTheLedgers();

        assertEveryOrderHasEnded();
    }

    /** Stacks are updated one at a time, so a new event can be published before the rule that routes it exists. */
    @Test
    void newEventsThatReachNobodyDuringTheDeployCostOnlyTime() {
        Set<String> released = Release.events();
        Set<String> dropped = new HashSet<>();
        shop.unrouted = type -> {
            if (!released.contains(type)) {
                dropped.add(type);
            }
            return dropped.contains(type);
        };
        letBuyersPay();
        shop.stack.advance(ofMinutes(40));
        assertThat(dropped).isNotEmpty();

        shop.unrouted = type -> false;
        shop.stack.advance(ofMinutes(61));
        assertThat(shop.order("charge-contradicted").number("disputedAmount")).isEqualTo(24_000);
        letOperatorsClearTheLedgers();

        assertEveryOrderHasEnded();
    }

    @Test
    void theShelvesCanBeCountedOnceInventoryKnowsWhatTheOrdersHold() {
        String count = "{\"onHand\":500,\"expectedOnHand\":%d}";
        assertThat(shop.get("/admin/stock/TEA").json().has("held")).isFalse();
        shop.operator.put("/admin/stock/TEA", count.formatted(0)).expect(ErrorCode.HELD_NOT_KNOWN);
        for (String story : words("shipped tracking-changed one-returned seven-units delivered")
                .toList()) {
            assertThat(shop.order(story).json().path("shipments")).as(story).hasSize(1);
        }

        letBuyersPay();
        shop.stack.advance(ofMinutes(40));
        letOperatorsClearTheLedgers();

        long unshipped = ENDINGS.stream()
                .filter(ending -> List.of("PAID", "PREPARING").contains(ending.status()))
                .flatMap(ending -> words(ending.stories()))
                .flatMap(story -> shop.order(story).json().path("items").valueStream())
                .filter(item -> text(item, "sku").equals("TEA"))
                .mapToLong(item -> item.path("quantity").asLong()
                        - item.path("returnedQuantity").asLong())
                .sum();
        assertThat(shop.get("/admin/stock/TEA").number("held")).isPositive().isEqualTo(unshipped);
        assertThat(shop.list("/admin/stock")).allMatch(stock -> stock.has("onHand"));
        shop.operator
                .put("/admin/stock/TEA", count.formatted(shop.available("TEA") + unshipped))
                .expect(200);
        assertThat(shop.available("TEA")).isEqualTo(500 - unshipped);
    }

    @Test
    void everyPurchaseIsGrantedOrTakenBackOnce() {
        shop.providers.google().purchased(shop.providers.receipt("google-pending"));
        shop.operator.put("/admin/wallet/products/coins", "{\"points\":7}").expect(200);
        shop.list("/admin/wallet/purchases?status=STALLED")
                .forEach(stalled -> shop.operator
                        .post("/admin/wallet/purchases/" + text(stalled, "purchaseId") + "/lookup", "")
                        .expect(200));
        shop.stack.advance(ofMinutes(40));

        Map<String, Long> balances = new TreeMap<>();
        shop.list("/admin/wallets")
                .forEach(wallet -> balances.put(
                        text(wallet, "buyerId"), wallet.path("balance").asLong()));
        balances.values().removeIf(balance -> balance == 0);
        Map<String, Long> expected = new TreeMap<>(Map.of(
                "google-partly-refunded",
                200L,
                "google-spent-and-refunded",
                -70L,
                "apple-unknown-product",
                7L,
                Upgraded.nfd("이두리"),
                500L));
        words("""
                google-granted google-pending google-unverified google-unconsumed google-stalled
                apple-granted apple-reversed apple-assigned apple-unannounced""").forEach(member -> expected.put(member, 100L));
        assertThat(balances).isEqualTo(expected);
        assertThat(shop.providers.google().purchases())
                .filteredOn(purchase -> purchase.paidAt() != null)
                .isNotEmpty()
                .allMatch(purchase -> purchase.consumed());
    }

    private void letBuyersPay() {
        shop.stack.settle();
        shop.confirm("authenticated");
        words("created reserved payable awaiting-payment outbox-order nfd-created")
                .forEach(shop::pay);
    }

    /** Does what the runbook says, for all that the release had handed to a person. */
    private void letOperatorsClearTheLedgers() {
        shop.stack
                .toss()
                .books()
                .payments()
                .forEach(payment -> shop.stack.toss().allowCancels(payment.paymentKey()));
        shop.stack
                .toss()
                .finishCancel(
                        shop.atToss("refund-in-progress").get(0).paymentKey(), SimulatedPayment.CancelStatus.DONE);
        shop.stack
                .toss()
                .consoleCancel(shop.atToss("refund-contradicted").get(0).paymentKey(), 2_000);
        shop.stack.toss().consoleCancel(shop.atToss("amount-differs").get(0).paymentKey(), 500);
        act("/admin/rechecks/" + shop.atToss("charge-contradicted").get(0).orderId() + "/dismiss", evidence());
        for (JsonNode letter : shop.list("/admin/dead-letters?status=OPEN")) {
            act(
                    "/admin/dead-letters/" + text(letter, "id") + (letter.has("orderId") ? "/replay" : "/discard"),
                    Map.of());
        }
        shop.list("/admin/approvals")
                .forEach(approval -> act("/admin/approvals/" + text(approval, "tossOrderId") + "/lookup", Map.of()));
        refunds("UNRESOLVED").forEach(refund -> act(refund + "/lookup", Map.of()));
        shop.stack.advance(ofMinutes(10));
        Map<String, Object> notAtToss = new TreeMap<>(evidence());
        notAtToss.put("outcome", "FAILED");
        refunds("UNRESOLVED").forEach(refund -> act(refund + "/close", notAtToss));
        refunds("FAILED").forEach(refund -> act(refund + "/retry", Map.of()));
        shop.stack.advance(ofMinutes(70));
    }

    private void assertEveryOrderHasEnded() {
        Map<String, String> expected = new TreeMap<>();
        ENDINGS.forEach(ending ->
                words(ending.stories()).forEach(story -> expected.put(story, ending.status() + " " + ending.kept())));
        Map<String, String> ended = new TreeMap<>();
        for (String story : Release.ORDERS.keySet()) {
            long kept = shop.atToss(story).stream()
                    .mapToLong(SimulatedPayment::kept)
                    .sum();
            ended.put(story, shop.order(story).text("status") + " " + kept);
        }
        assertThat(ended).containsOnlyKeys(expected.keySet()).containsAllEntriesOf(expected);

        long teaOffSale = ENDINGS.stream()
                .mapToLong(ending -> ending.tea() * words(ending.stories()).count())
                .sum();
        assertThat(shop.available("TEA")).isEqualTo(500 - teaOffSale);
        assertThat(shop.available("RICE")).isEqualTo(50 - 5);
        assertThat(shop.available("MUG")).isEqualTo(12 - 6);
        assertThat(shop.available("녹차")).isEqualTo(20 - 5);

        assertThat(words("approvals refunds rechecks partial-refunds compensations detections dead-letters"))
                .allSatisfy(ledger -> assertThat(shop.list("/admin/" + ledger)).isEmpty());
        assertThat(shop.stack.cloud().deadLetters()).isEmpty();
        try (Desk desk = new Desk(shop.stack)) {
            JsonNode audit = desk.json("audit");
            assertThat(audit.path("differences")).isEmpty();
            assertThat(audit.path("inFlight").asInt(-1)).isZero();
            assertThat(audit.at("/checked/orders").asInt()).isEqualTo(Release.ORDERS.size());
        }
    }

    private Stream<String> refunds(String status) {
        return shop.list("/admin/refunds?status=" + status).stream()
                .map(refund -> "/admin/refunds/" + text(refund, "orderId") + "/" + text(refund, "refundId"));
    }

    private void act(String target, Map<String, ?> fields) {
        Map<String, Object> body = new TreeMap<>(fields);
        body.putAll(Map.of("actor", "on-call", "reason", "after the upgrade"));
        assertThat(shop.operator.post(target, Json.write(body)))
                .matches(reply -> reply.status() < 300, target + " succeeds");
    }

    private Map<String, Object> evidence() {
        return Map.of(
                "evidence",
                Map.of(
                        "description",
                        "Seen in Toss's console",
                        "observedAt",
                        shop.stack.clock().instant()));
    }

    private static String text(JsonNode item, String field) {
        return item.path(field).asText();
    }

    private static Stream<String> words(String text) {
        return Stream.of(text.strip().split("\\s+"));
    }
}
