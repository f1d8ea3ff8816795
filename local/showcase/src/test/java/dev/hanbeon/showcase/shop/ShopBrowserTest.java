package dev.hanbeon.showcase.shop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.simulators.toss.Books.Totals;
import dev.hanbeon.web.browser.Browser;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;

class ShopBrowserTest {
    @RegisterExtension
    final OpenShop shop = new OpenShop();

    @RegisterExtension
    final Browser browser = new Browser();

    @Test
    void aBuyerPaysWithACouponAndPointsThenCancelsAndIsRefunded() {
        browser.open(shop.url("/shop"));
        browser.type("[data-sku=yakgwa]", "2");
        browser.type("#coupon", "NOPE" + Keys.ENTER);
        browser.awaitText(".problems", "There is no such coupon.");
        browser.type("#coupon", "sample10");
        browser.type("#use-points", "4000" + Keys.ENTER);
        browser.awaitText(".problems", "You do not have that many points.");
        browser.press("Get 5,000 points");
        browser.awaitText("#balance", "You have 5,000 points");
        browser.awaitText("#quote", "Points −₩4,000\nTotal ₩22,100");
        browser.press("Check out");
        browser.press("Pay ₩22,100");
        browser.press("Confirm");

        browser.awaitText("#standing", "Your payment is complete.");
        browser.awaitText("#hold", "SPENT");
        assertThat(shop.books().totals()).isEqualTo(new Totals(1, 22_100, 0, 0));
        browser.press("Cancel and refund ₩22,100 and 4,000 points");
        browser.awaitText("#standing", "The whole payment has gone back");
        browser.awaitText("#lines", "Points given back 4,000");
        browser.awaitText("#refunded", "1 refund\n₩22,100");
        assertThat(shop.books().totals()).isEqualTo(new Totals(1, 22_100, 1, 22_100));

        browser.press("Orders");
        browser.awaitText("#list", "Refunded");
        browser.press("Feed");
        browser.awaitText("#list", "₩22,100 was refunded.");
        assertThat(browser.text("#list")).containsOnlyOnce("You paid ₩22,100 and 4,000 points.");

        shop.admin.put("/admin/products/green-tea", Map.of("name", "Tea", "price", 4_500));
        browser.press("Products");
        browser.awaitText("#balance", "You have 5,000 points");
        browser.type("#use-points", "5000" + Keys.ENTER);
        browser.awaitText(".problems", "It takes at most: 4,500");
        browser.type("#use-points", "4450" + Keys.ENTER);
        browser.awaitText(".problems", "Less than ₩100 cannot be charged.");
        browser.type("#use-points", "4500" + Keys.ENTER);
        browser.awaitText("#standing", "Your points paid for all of it.");
    }

    @Test
    void anOrderGoesWithItsFeeToTheAddressThatWasGivenAndShowsItsParcels() {
        browser.open(shop.url("/shop"));
        browser.press("Charge ₩3,000 below ₩30,000");
        browser.awaitText("#quote", "Total ₩15,000");
        browser.type("[data-sku=green-tea]", "3");
        browser.awaitText("#quote", "Total ₩36,000");
        browser.type("[data-sku=green-tea]", "2");
        browser.type("#recipient-name", "<b>이준</b>");
        browser.type("#recipient-postalCode", "6236" + Keys.ENTER);
        browser.awaitText(".problems", "Please check this field: Postal code");
        browser.type("#recipient-postalCode", "06236" + Keys.ENTER);
        browser.press("Pay ₩27,000");
        browser.press("Confirm");
        browser.awaitText("#standing", "Your payment is complete.");
        shop.stack.backend().awaitIdle();
        assertThat(browser.text("#lines")).contains("Shipping ₩3,000");

        browser.click("#destination summary");
        browser.type("#recipient-address1", "부산 해운대구 센텀로 7" + Keys.ENTER);
        browser.awaitText("#destination", "(06236) 부산 해운대구 센텀로 7");
        assertThat(browser.text("#destination")).contains("<b>이준</b>");

        String order = browser.url().getPath().replace("/shop", "/admin");
        shop.admin.post(
                order + "/shipments",
                Map.of("items", List.of(Map.of("line", 0, "quantity", 1)), "carrier", "우체국", "trackingNumber", "0012"),
                "first");
        browser.awaitText("#parcels", "우체국 0012\n녹차 Green tea × 1");
        assertThat(browser.texts("#destination summary")).isEmpty();
        browser.awaitText("#received", "order.shipped Signature verified");
        browser.press("Feed");
        browser.awaitText("#list", "A parcel is on its way.");
    }

    @Test
    void onAPhoneInKoreanADeclinedBuyerPaysWithAnotherCard() {
        browser.speak("ko");
        browser.usePhone();
        browser.open(shop.url("/shop"));
        assertThat(browser.scrollsSideways()).isFalse();
        browser.awaitText("#quote", "합계 12,000원");
        browser.press("주문하기");
        browser.press("12,000원 결제하기");
        browser.press("결제창 닫기");
        browser.awaitText("#failure", "결제창을 닫으셨습니다");
        browser.click("#pay");
        browser.click("[value=over-limit]");
        assertThat(browser.scrollsSideways()).isFalse();
        browser.click("#authenticate");

        browser.awaitText("#failure", "한도 초과로 카드가 거절되었습니다");
        assertThat(shop.books().totals().charges()).isZero();
        browser.click("#pay");
        browser.click("#authenticate");
        browser.awaitText("#standing", "결제 완료");
        assertThat(browser.scrollsSideways()).isFalse();
        assertThat(shop.books().totals()).isEqualTo(new Totals(1, 12_000, 0, 0));
    }

    @Test
    void aBuyerChoosesADepositInTheWidgetGetsACashReceiptAndIsRefundedToTheirBank() {
        browser.open(shop.url("/shop"));
        browser.press("Check out");
        browser.press("Pay in the widget instead");
        browser.press("Pay ₩12,000");
        browser.awaitText(".problems", "Choose how to pay.");
        browser.click("[value=deposit]");
        browser.press("Pay ₩12,000");
        browser.awaitText(".problems", "Agree to the terms");
        browser.click("#agree");
        browser.press("Pay ₩12,000");
        browser.press("Confirm");

        browser.awaitText("#virtual-account", "₩12,000");
        assertThat(browser.texts("#pay, #to-widget")).isEmpty();
        browser.press("Deposit ₩12,000");
        browser.awaitText("#charged", "₩12,000");
        browser.press("+15 min");
        browser.awaitText("#standing", "Your payment is complete.");

        browser.type("[name=identityNumber]", "12" + Keys.ENTER);
        browser.awaitText(".problems", "Please check this field: Mobile or business number");
        browser.type("[name=identityNumber]", "010-1234-5678" + Keys.ENTER);
        browser.awaitText("#cash-receipt", "Issued for ₩12,000.");

        browser.press("Cancel and refund ₩12,000");
        browser.click("[name=bank] [value='88']");
        browser.type("[name=accountNumber]", "110-123-456789" + Keys.ENTER);
        browser.press("Let the refund arrive");
        browser.awaitText("#refunded", "₩12,000");
        assertThat(browser.text("main")).contains("6789").doesNotContain("123456789");
        browser.press("+15 min");
        browser.awaitText("#standing", "has reached your bank account");
        browser.awaitText("#cash-receipt", "Cancelled");
        assertThat(shop.books().totals()).isEqualTo(new Totals(1, 12_000, 1, 12_000));
    }

    @Test
    void whileTossIsSilentTheBuyerWaitsAndIsThenChargedOnce() {
        browser.open(shop.url("/shop"));
        browser.press("Lose every reply from Toss");
        browser.find("#silence[aria-pressed=true]");
        browser.press("Check out");
        browser.click("#pay");
        browser.click("#authenticate");

        browser.awaitText("#confirming", "Do not pay again");
        browser.awaitText("#ledger", "UNRESOLVED");
        assertThat(browser.text("#charged")).isEqualTo("1 charge\n₩12,000");
        assertThat(browser.text("#calls")).contains("card charged", "no reply");

        browser.press("Lose every reply from Toss");
        browser.awaitText("#standing", "Your payment is complete.");
        assertThat(shop.books().totals()).isEqualTo(new Totals(1, 12_000, 0, 0));
    }

    @Test
    void afterACrashTheOrdersPageOffersNoSecondPaymentAndHealsWithTheClock() {
        browser.open(shop.url("/shop"));
        browser.click("#CONFIRM-CRASH_AFTER");
        browser.find("#CONFIRM-CRASH_AFTER[aria-pressed=true]");
        browser.press("Check out");
        browser.click("#pay");
        browser.click("#authenticate");
        browser.awaitText("#confirming", "Do not pay again");
        browser.press("View the order");

        browser.awaitText("#standing", "We are confirming your payment");
        assertThat(browser.texts("#pay")).isEmpty();
        assertThat(browser.text("#ledger")).contains("CLAIMED");
        browser.press("+5 min");
        browser.awaitText("#standing", "Your payment is complete.");

        browser.type("#console-amount", "5000" + Keys.ENTER);
        browser.awaitText("#refunded", "₩5,000");
        browser.press("+5 min");
        browser.awaitText("#lines", "Refunded −₩5,000");
        assertThat(shop.books().totals()).isEqualTo(new Totals(1, 12_000, 1, 5_000));
    }

    @Test
    void aProductsNameStaysTextOnEveryPage() {
        String name = "<img src=x onerror=alert(1)>\"'{0}&amp;";
        shop.admin.put("/admin/products/odd", Map.of("name", name, "price", 1_000));
        shop.admin.post("/admin/stock/odd/adjustments", Map.of("delta", 1), "odd");
        browser.open(shop.url("/shop"));
        browser.awaitText(".product", name);
        browser.type("[data-sku=green-tea]", "0");
        browser.type("[data-sku=odd]", "1" + Keys.ENTER);
        browser.awaitText("#lines", name);
        browser.click("#pay");
        browser.awaitText(".window", name);
        browser.click("#authenticate");
        browser.awaitText("#standing", "Paid");
        assertThat(browser.text("h1")).isEqualTo(name);
        browser.press("Orders");
        browser.awaitText("#list", name);
        browser.press("Feed");
        browser.awaitText("#list", name);
    }

    @Test
    void aSceneIsPlayedByKeyboardWhileItsEntrancesAreDeliveredInThePanel() {
        browser.open(shop.url("/shop/scenes"));
        browser.press("Three entrances meet one fence");
        browser.find("#next").sendKeys(Keys.ENTER);
        browser.awaitText(".held", "order.compensation.requested");
        assertThat(browser.driver().switchTo().activeElement().getText()).isEqualTo("Deliver Inventory’s request");

        browser.driver()
                .findElement(By.xpath("//li[contains(., 'order.compensation.requested')]//button[.='Twice']"))
                .click();
        browser.awaitText("#ledger", "Refund from Order");
        for (int step = 1; step <= 4; step++) {
            browser.click("#next[value='" + step + "']");
        }

        browser.awaitText("#moral", "one refund");
        assertThat(shop.books().totals()).isEqualTo(new Totals(1, 12_000, 1, 12_000));
    }

    @Test
    void theOtherScenesPlayToTheirEnd() {
        for (String scene : new String[] {"crossing", "round-trip", "store-race"}) {
            browser.open(shop.url("/shop/scenes/" + scene));
            int steps = browser.texts(".steps > li").size();
            for (int step = 0; step < steps; step++) {
                browser.click("#next[value='" + step + "']");
            }
            browser.awaitText("#moral", "once");
        }
        assertThat(shop.books().totals()).isEqualTo(new Totals(2, 24_000, 2, 24_000));
        assertThat(shop.admin.get("/admin/wallets").at("/items/0/balance").asLong())
                .isEqualTo(1_000);
    }

    @Test
    void aPriceThatRoseWhileThePageWasOpenIsShownBeforeAnythingIsOrdered() {
        browser.open(shop.url("/shop"));
        shop.admin.put("/admin/products/green-tea", Map.of("name", "Tea", "price", 13_000));

        browser.press("Check out");
        browser.awaitText(".problems", "₩13,000");
        assertThat(shop.admin.list("/admin/orders")).isEmpty();

        browser.press("Check out");
        browser.awaitText("#pay", "Pay ₩13,000");
    }

    @Test
    void whatIsSoldOutCannotBeCheckedOut() {
        browser.open(shop.url("/shop"));
        browser.type("[data-sku=moon-jar]", "2" + Keys.ENTER);
        browser.awaitText(".problems", "not that many left of: 달항아리 Moon jar");

        shop.admin.post("/admin/stock/moon-jar/adjustments", Map.of("delta", -1), "sold");
        browser.find("[data-sku=moon-jar][disabled]");
        browser.type("[data-sku=yakgwa]", "1" + Keys.ENTER);

        browser.awaitText("#pay", "Pay ₩20,500");
        assertThat(browser.text("h1")).isEqualTo("녹차 Green tea and 1 more");
    }

    @Test
    void backLeadsToTheOrderAndNeverToASpentWindow() {
        browser.open(shop.url("/shop"));
        browser.press("Check out");
        browser.click("#pay");
        browser.click("[value=over-limit]");
        browser.click("#authenticate");
        browser.awaitText("#failure", "over its limit");

        browser.driver().navigate().back();
        browser.awaitText("#failure", "That payment window has been used.");

        browser.click("#pay");
        browser.click("#authenticate");
        browser.awaitText("#standing", "Your payment is complete.");
        browser.driver().navigate().back();
        browser.awaitText("#standing", "Your payment is complete.");
        assertThat(browser.texts("#authenticate")).isEmpty();
    }

    @Test
    void aPageWhoseOrderIsGoneSaysSo() {
        browser.open(shop.url("/shop"));
        browser.press("Check out");
        browser.find("#pay");

        // To the page, a restart is the same as losing the cookie: its order is not found.
        browser.driver().manage().deleteAllCookies();

        browser.awaitText("main", "Orders are gone once the stack restarts.");
    }
}
