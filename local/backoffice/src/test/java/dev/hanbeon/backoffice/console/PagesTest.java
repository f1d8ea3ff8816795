package dev.hanbeon.backoffice.console;

import static dev.hanbeon.client.ApiConnection.path;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.stack.scenarios.Shop;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class PagesTest extends OfficeTest {
    private static final String MARKUP = "<img src=x onerror=alert(1)>\"'&{0}%";

    @Test
    void theOverviewListsCausesOldestFirstAndLeavesYoungDoubtsAlone() {
        assertThat(visitor.open("/console").text()).contains("Nothing needs a person right now");
        String refused = office.orderWithFailedRefund();
        stack.advance(Duration.ofMinutes(1));
        String inDoubt = office.orderWithChargeInDoubt();
        stack.advance(Duration.ofMinutes(5));
        assertThat(visitor.open("/console").text()).contains(refused).doesNotContain(inDoubt);

        stack.advance(Duration.ofMinutes(35));

        // The failed refund's compensation is overdue too, but settling the refund settles both.
        assertThat(visitor.open("/console").html.select("tbody tr").eachText())
                .satisfiesExactly(
                        first -> assertThat(first).contains("Refund failed", refused, "₩12,000", "Retry"),
                        second -> assertThat(second).contains("Charge is in doubt", inDoubt, "Ask Toss"));
    }

    @Test
    void aLedgerThatCannotBeReadIsNeverTakenForEmpty() {
        office.refused = call -> call.contains("/admin/dead-letters");

        assertThat(visitor.open("/console").text())
                .contains("Could not be checked: Message was not handled", "Today")
                .doesNotContain("Nothing needs a person");
        Visitor.Seen letters = visitor.attempt("/console/dead-letters");
        assertThat(letters.status).isEqualTo(502);
        assertThat(letters.text()).contains("does not accept your credentials", "Try again");
    }

    @Test
    void theOverviewStillShowsOtherServicesWhilePaymentIsDown() {
        office.refused = call -> call.matches(".*/admin/(payments|money|refunds|approvals).*");

        assertThat(visitor.open("/console").text())
                .contains(
                        "Needs a person",
                        "Could not be checked: Whether payments are paused",
                        "Could not be checked: Today");
    }

    @Test
    void theSameCallsServeThreeOrdersAndOverAHundredAndTheChartStillAddsUp() {
        shop.operator
                .post("/admin/stock/" + shop.sku + "/adjustments", "more", "{\"delta\":100}")
                .expect(200);
        String first = office.paidOrder(1);
        office.paidOrder(1);
        office.paidOrder(1);
        List<String> pages = List.of(
                "/console",
                "/console/orders",
                "/console/orders/" + first,
                "/console/ledgers/approvals?status=SUCCEEDED",
                "/console/products",
                path("/console/search?q={}", shop.look(first).text("buyerId")));
        List<Integer> few =
                pages.stream().map(page -> office.callsOf(page).size()).toList();

        for (int order = 0; order < 102; order++) {
            office.paidOrder(1);
        }

        assertThat(pages.stream().map(page -> office.callsOf(page).size())).isEqualTo(few);
        stack.advance(Duration.ofMinutes(6));
        shop.takeOneBack(first, 5_000, true);
        stack.settle();
        assertThat(visitor.open("/console").text(".chart"))
                .contains("Charged · 105₩1,260,000", "Refunded · 1₩5,000", "Net₩1,255,000")
                .doesNotContain("Still counting");
        Visitor.Seen last = visitor.open("/console/orders").press("Next page").press("Next page");
        assertThat(last.html.select("tbody tr")).hasSize(5);
    }

    @Test
    void anyIdFindsItsThing() {
        String orderId = shop.order(1, false);
        Shop.Authenticated attempt = shop.pay(orderId);
        for (String id : List.of(
                " " + orderId + " ",
                attempt.paymentKey(),
                attempt.tossOrderId(),
                shop.look(orderId).text("buyerId"))) {
            assertThat(search(id).url.getPath()).isEqualTo("/console/orders/" + orderId);
        }
        assertThat(search(shop.sku).text("h1")).isEqualTo("제주 녹차 🍵");
        assertThat(search(shop.coupon.toLowerCase(Locale.ROOT)).text("tbody")).contains(shop.coupon);
        for (String nothing : List.of("absent", "a/b?c#d", "..", "%", MARKUP)) {
            assertThat(search(nothing).text()).contains("Nothing has this id", nothing);
        }
        assertThat(search("x".repeat(256)).text()).contains("at most 255");
    }

    @Test
    void aWrongAddressSaysSo() {
        for (String missing : List.of(
                "/console/orders/absent",
                "/console/nowhere",
                "/console/do/nothing",
                "/console/do/refund",
                "/console/product?sku=absent")) {
            assertThat(visitor.attempt(missing))
                    .as(missing)
                    .matches(seen -> seen.status == 404 && seen.text("h1").equals("Not found"));
        }
        for (String broken : List.of(
                "/console/orders?date=soon",
                "/console/money?date=0000-01-01",
                "/console/orders?cursor=%21",
                "/console/comparisons/never")) {
            assertThat(visitor.attempt(broken))
                    .as(broken)
                    .matches(seen -> seen.status == 400 && seen.text().contains("not acceptable"));
        }
        assertThat(visitor.open("/console?done=refund").html.select(".notice")).isEmpty();
    }

    @Test
    void withoutAWalletItsPagesSaySo() {
        assertThat(visitor.open("/console/wallets").text()).contains("This deployment has no wallet");
        assertThat(visitor.open("/console").html.select(".notice")).isEmpty();
    }

    @Test
    void everyLinkLeadsToAPageThatIsKoreanKeepsTextAsTextAndWritesNothing() {
        ObjectNode order = Json.object().put("buyerId", MARKUP).put("merchantOrderId", MARKUP);
        order.putArray("items")
                .addObject()
                .put("sku", shop.sku)
                .put("name", MARKUP)
                .put("quantity", 1)
                .put("unitPrice", 500);
        shop.operator.post("/admin/orders", "key", order.toString()).expect(201);
        shop.operator
                .put("/admin/products/" + shop.sku, Json.write(Map.of("name", MARKUP, "price", Shop.PRICE)))
                .expect(200);
        stack.use(Office.brokenFeed(() -> true));
        office.orderWithFailedRefund();
        String refunded = office.paidOrder(2);
        shop.operator
                .post(
                        "/admin/orders/" + refunded + "/refunds",
                        Shop.freshKey(),
                        Json.write(Map.of("amount", 100, "actor", MARKUP, "reason", MARKUP)))
                .expect(202);
        stack.settle();
        String cancelled = office.paidOrder(1);
        office.orderWithChargeInDoubt();
        office.silenceToss(Operation.CANCEL);
        shop.cancel(cancelled).expect(200);
        stack.advance(Duration.ofHours(2));
        visitor.language = "ko";

        Set<String> found = new HashSet<>(Set.of("/console"));
        Deque<String> unseen = new ArrayDeque<>(found);
        int withMarkup = 0;
        while (!unseen.isEmpty()) {
            Visitor.Seen seen = visitor.open(unseen.remove());
            assertThat(seen.html.select("main img, [onerror], [style], script:not([src])"))
                    .as("%s", seen.url)
                    .isEmpty();
            assertThat(seen.text("nav")).contains("현황");
            withMarkup += seen.text().contains(MARKUP) ? 1 : 0;
            for (Element link : seen.html.select("a[href^=/console]:not(.day a)")) {
                if (found.add(link.attr("href"))) {
                    unseen.add(link.attr("href"));
                }
            }
        }

        assertThat(found).hasSizeGreaterThan(60);
        assertThat(withMarkup).isGreaterThan(10);
        assertThat(office.calls).allMatch(call -> call.startsWith("GET ") || call.equals("POST /local/tokens"));
        assertThat(visitor.open("/console/orders/" + refunded).text())
                .contains("24,000원 결제", "재고 예약 확정", "상품 준비 시작 대기 중");
    }

    private Visitor.Seen search(String id) {
        return visitor.open(path("/console/search?q={}", id));
    }
}
