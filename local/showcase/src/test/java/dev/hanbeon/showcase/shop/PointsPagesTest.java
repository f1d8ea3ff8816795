package dev.hanbeon.showcase.shop;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The pages say where a visitor's points are. */
class PointsPagesTest {
    @RegisterExtension
    final OpenShop shop = new OpenShop();

    private Visitor kim;

    @BeforeEach
    void getPoints() {
        kim = new Visitor(shop, 1);
        kim.press("rewards", "");
    }

    @Test
    void pointsAreHeldRefusedToASecondOrderReleasedAndThenExpire() {
        String first = kim.orderWithPoints("green-tea", 3_000);
        assertThat(kim.main("/shop")).contains("You have 2,000 points", "hold another 3,000");

        assertThat(kim.main("/shop/orders/" + kim.orderWithPoints("green-tea", 3_000)))
                .contains("There were not enough points.")
                .doesNotContain("go back to you");

        kim.press("orders/" + first + "/cancel", "");
        assertThat(kim.main("/shop/orders/" + first)).contains("go back to you").doesNotContain("Points given back");
        assertThat(kim.main("/shop?lang=ko")).contains("보유 포인트는 5,000점");

        shop.clock.jump(Duration.ofDays(1));
        assertThat(kim.main("/shop?lang=en")).contains("You have no points.");
    }

    @Test
    void anOrderThatPointsPayWholeOffersNoCardWhileTheWalletsAnswerIsHeld() {
        kim.press("rewards", "");
        kim.press("faults/message", "link={}&effect=HOLD", "points.answered → order");
        String page = "/shop/orders/" + kim.orderWithPoints("yakgwa", 8_500);
        assertThat(kim.main(page)).contains("nothing to be charged").doesNotContain("id=\"pay\"");

        kim.press("faults/reset", "");
        assertThat(kim.main(page)).contains("Your points paid for all of it.", "Cancel and refund 8,500 points");

        shop.admin.post(
                page.replace("/shop/", "/admin/") + "/refunds",
                Map.of("points", 500, "actor", "desk", "reason", "Late"),
                "late-1");
        kim.press(page.replace("/shop/", "") + "/cancel", "");
        assertThat(kim.main("/shop/orders")).contains("Refunded 8,500 points");
        assertThat(kim.main("/shop/feed"))
                .contains("You paid 8,500 points.", "You got 500 points back.", "any points that it took go back");
        assertThat(shop.books().calls()).isEmpty();
    }
}
