package dev.hanbeon.showcase.shop;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.http.HttpResponse;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Only what the server sends. No browser loads these pages, so Toss's SDK is never fetched. */
class RealTossPagesTest {
    private static final String SDK_HOST = "https://js.tosspayments.com";

    @RegisterExtension
    final OpenShop shop = new OpenShop("test_ck_shop");

    @Nested
    class WithAWidgetsKey {
        @RegisterExtension
        final OpenShop widgetShop = new OpenShop("test_gck_shop");

        @Test
        void payingLeadsToTheWidgetAndNeverToTheWindow() {
            Visitor kim = new Visitor(widgetShop, 1);
            String page = "/shop/orders/" + kim.order();

            HttpResponse<String> widget = kim.get(page + "/widget");

            assertThat(kim.get(page).body()).contains(page + "/widget").doesNotContain("id=\"pay\"");
            assertThat(widget.body())
                    .containsSubsequence(SDK_HOST + "/v2/standard", "/shop.js", "data-client-key=\"test_gck_shop\"")
                    .doesNotContain("<template");
            assertThat(policy(widget)).contains("script-src 'self' " + SDK_HOST);
        }
    }

    @Test
    void onlyTheOrdersPageMayLoadTheSdkAndThereIsNoPanel() {
        Visitor kim = new Visitor(shop, 1);

        HttpResponse<String> order = kim.get("/shop/orders/" + kim.order());

        assertThat(order.body())
                .contains(SDK_HOST + "/v2/standard", "data-client-key=\"test_ck_shop\"", "value=\"TRANSFER\"")
                .doesNotContain("/widget");
        assertThat(policy(order)).contains("script-src 'self' " + SDK_HOST).doesNotContain("unsafe");
        assertThat(policy(kim.get("/shop"))).contains("default-src 'none'").doesNotContain("tosspayments");
        assertThat(kim.post("/shop/faults/reset", "").body()).contains("need the Toss simulator");
    }

    private static String policy(HttpResponse<String> page) {
        return page.headers().firstValue("Content-Security-Policy").orElseThrow();
    }
}
