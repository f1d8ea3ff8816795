package dev.hanbeon.backoffice.console;

import static dev.hanbeon.client.ApiConnection.path;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.services.Services;
import dev.hanbeon.stack.backend.EmbeddedBackend;
import dev.hanbeon.stack.scenarios.HttpWorld;
import dev.hanbeon.stack.scenarios.Shop;
import dev.hanbeon.web.browser.Browser;
import java.net.BindException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.Keys;
import org.openqa.selenium.interactions.Actions;

/** The console in Chromium, against the stack that {@code ./hanbeon up} runs. */
class RunningConsoleTest {
    private static final AtomicBoolean FEED_IS_BROKEN = new AtomicBoolean();
    private static HttpWorld world;
    private static Visitor visitor;

    @RegisterExtension
    final Browser browser = new Browser();

    private final Shop shop = new Shop(world);

    @BeforeAll
    static void start() throws BindException {
        world = new HttpWorld(Services.EVERYTHING, EmbeddedBackend::start, Office.brokenFeed(FEED_IS_BROKEN::get));
        InstantSource clock =
                () -> Instant.parse(world.local().get("/local/health").text("now"));
        visitor = new Visitor(new Console(HanbeonClient.local(world.url()), clock, null));
    }

    @AfterAll
    static void stop() {
        visitor.close();
        world.close();
    }

    @Test
    void anOperatorFindsAnOrderByKeyboardAndADoubleClickRefundsPartOfItOnce() {
        String paymentKey = shop.pay(shop.order(3, false)).paymentKey();
        browser.open(visitor.url().resolve("/console"));

        new Actions(browser.driver()).sendKeys("/", paymentKey, Keys.ENTER).perform();
        browser.press("Refund");
        browser.type("#line0", "1");
        browser.press("Put them back on sale");
        browser.type("#reason", "Returned unopened");
        browser.press("한국어");
        browser.awaitText("h1", "환불");
        assertThat(browser.find("#reason").getDomProperty("value")).isEqualTo("Returned unopened");
        browser.press("English");
        browser.awaitText("h1", "Refund");
        browser.find("#reason").sendKeys(Keys.ENTER);
        browser.awaitText("#send", "₩12,000");
        new Actions(browser.driver()).doubleClick(browser.find("#send")).perform();

        browser.awaitText(".timeline", "Refunded ₩12,000");
        world.settle();
        assertThat(shop.refundsAtToss()).containsExactly(12_000L);
        assertThat(shop.available()).isEqualTo(Shop.STOCK - 2);
    }

    @Test
    void aDeadLetterIsReplayedFromAPhoneInKorean() {
        FEED_IS_BROKEN.set(true);
        String orderId = shop.order(1, false);
        shop.pay(orderId);
        world.advance(Duration.ofHours(2));
        FEED_IS_BROKEN.set(false);
        assertThat(shop.feed()).isEmpty();
        browser.usePhone();
        for (String page : List.of("/console/orders/" + orderId, "/console/dead-letters", "/console")) {
            browser.open(visitor.url().resolve(page));
            assertThat(browser.scrollsSideways()).as(page).isFalse();
        }

        browser.press("한국어");
        browser.press("재전송");
        browser.type("#reason", "테이블 복구" + Keys.ENTER);

        browser.awaitText(".heading", "재전송됨");
        world.settle();
        assertThat(shop.feed()).containsExactly("ORDER_PAID");
    }

    @Test
    void aPurchaseWithoutOwnerOrProductIsSettledAndItsPointsMoved() {
        String member = "team/회원 1";
        String receipt = world.local()
                .post("/local/stores/apple/purchases", "{\"productId\":\"gems\"}")
                .expect(201)
                .text("receipt");
        world.local()
                .post("/local/stores/apple/notifications", Json.write(Map.of("receipt", receipt, "type", "purchased")))
                .expect(200);
        assertThat(visitor.open(path("/console/wallet?member={}", "mistyped")).text())
                .contains("never had points");

        visitor.open("/console")
                .press("Assign")
                .confirmAndSucceed("member", member, "reason", "Showed the receipt")
                .press("Set points")
                .sendAndSucceed("points", "1,000", "reason", "New product");
        world.advance(Duration.ofMinutes(5));
        Visitor.Seen wallet = visitor.open(path("/console/search?q={}", member))
                .press("Give points")
                .sendAndSucceed("points", "50", "reason", "Sorry")
                .press("Take points")
                .sendAndSucceed("points", "20", "reason", "Spent");

        assertThat(wallet.text()).contains("Balance: 1,030 points");
        wallet.press(wallet.html.expectFirst("a[href*=purchases/]").text())
                .press("Ask the store")
                .sendAndSucceed();
        assertThat(world.buyer(member).get("/v1/wallet").number("balance")).isEqualTo(1_030);
        assertThat(visitor.open("/console/wallets").text()).contains(member).doesNotContain("mistyped");
        assertThat(visitor.open("/console/wallets/recoveries").text()).contains("apple");
    }
}
