package dev.hanbeon.showcase.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.showcase.shop.faults.EventLink;
import dev.hanbeon.simulators.toss.Card;
import java.net.http.HttpResponse;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each page tells a buyer all that the API knows, whatever way they came to it. */
class BuyerPagesTest {
    @RegisterExtension
    final OpenShop shop = new OpenShop();

    private Visitor kim;

    @BeforeEach
    void arrive() {
        kim = new Visitor(shop, 1);
    }

    @Test
    void theListOfOrdersAgreesWithEachOrdersPage() {
        kim.press("faults/message", "effect=DROP&link={}", new EventLink("payment.completed", "order"));
        kim.pay(kim.order());
        String refunded = kim.order();
        kim.pay(refunded);
        shop.admin.post(
                "/admin/orders/" + refunded + "/refunds",
                Map.of("amount", 5_000, "actor", "ops", "reason", "late"),
                "r");
        shop.stack.backend().awaitIdle();
        kim.press("faults/silence", "on=true");
        kim.pay(kim.order());

        assertThat(kim.main("/shop/orders"))
                .contains("We are confirming your payment", "Refunded ₩5,000")
                .doesNotContain("Awaiting payment");
    }

    @Test
    void aDeclineThatTheBuyerNeverSawIsOnTheOrderAndInTheFeed() {
        kim.press("faults/silence", "on=true");
        String orderId = kim.order();
        assertThat(kim.pay(orderId, Card.declined("INVALID_STOPPED_CARD"))).isEqualTo(409);

        kim.press("faults/silence", "on=false");
        kim.press("faults/clock", "seconds=120");

        assertThat(kim.main("/shop/orders/" + orderId)).contains("it has been stopped", "id=\"pay\"");
        assertThat(kim.main("/shop/feed")).containsOnlyOnce("it has been stopped");
    }

    @Test
    void anOrderShowsHowItWasPaidAndLinksToItsReceipts() {
        String easy = kim.order();
        kim.pay(easy, Card.EASY_PAY);
        String transfer = kim.order();
        kim.pay(transfer, Card.TRANSFER);

        assertThat(kim.main("/shop/orders/" + easy))
                .contains("Easy pay (토스페이)", "href=\"https://toss.invalid/receipts/")
                .doesNotContain("Cash receipt");
        assertThat(kim.main("/shop/orders/" + transfer))
                .contains("Bank transfer", "href=\"https://toss.invalid/cash-receipts/");
    }

    @Test
    void aPauseShowsForAsLongAsItLasts() {
        String page = "/shop/orders/" + kim.order();

        pause(true);
        assertThat(kim.main(page)).contains("has paused payments").doesNotContain("id=\"pay\"");

        pause(false);
        assertThat(kim.main(page)).contains("id=\"pay\"").doesNotContain("has paused payments");
    }

    @Test
    void aBuyerWhosePaymentDiedWithOurFunctionIsNotToldThatTheyWereLate() {
        kim.press("faults/call", "operation=CONFIRM&mishap=CRASH_BEFORE");
        String orderId = kim.order();
        kim.pay(orderId);

        kim.press("faults/clock", "seconds=3600");

        assertThat(kim.main("/shop/orders/" + orderId)).contains("Your payment did not go through");
    }

    @Test
    void anOrderThatWasShortNamesTheProduct() {
        assertThat(kim.main("/shop/orders/" + kim.order("moon-jar", 2))).contains("not enough of 달항아리 Moon jar");
    }

    @Test
    void aProductThatIsOffSaleIsNotOffered() {
        shop.admin.put("/admin/products/yakgwa", Map.of("name", "약과", "price", 8_500, "onSale", false));

        assertThat(kim.main("/shop")).contains("green-tea").doesNotContain("yakgwa");
    }

    @Test
    void aWindowTakesNoSecondCardAndDoesNotOpenOnAChargeInDoubt() {
        kim.press("faults/silence", "on=true");
        String orderId = kim.order();
        kim.pay(orderId);
        String page = "/shop/orders/" + orderId;
        String window = "orderName=Tea&amount=12000&taxFreeAmount=0&successUrl=%s/success&failUrl=%s&orderId=%s_"
                .formatted(page, page, orderId);

        assertThat(location(kim.get("/shop/toss?" + window + 1))).startsWith(page + "?");
        assertThat(location(kim.get("/shop/toss?" + window + 2))).startsWith(page + "?");
        assertThat(location(kim.post("/shop/toss", "card=good&" + window + 1))).startsWith(page + "?");
        assertThat(shop.books().payments()).hasSize(1);
    }

    @Test
    void thePanelBesideAWindowWatchesThatWindowsOrder() {
        String older = kim.order();
        String newer = kim.order();
        String page = "/shop/orders/" + older;

        String window = kim.get(
                        "/shop/toss?orderName=Tea&amount=12000&taxFreeAmount=0&successUrl=%s&failUrl=%s&orderId=%s_1"
                                .formatted(page, page, older))
                .body();

        assertThat(window).contains("title=\"" + older + "\"").doesNotContain(newer);
    }

    private void pause(boolean paused) {
        shop.admin.put("/admin/payments/pause", Map.of("paused", paused, "actor", "ops", "reason", "test"));
    }

    private static String location(HttpResponse<String> reply) {
        return reply.headers().firstValue("Location").orElse("none: " + reply.statusCode());
    }
}
