package dev.hanbeon.wallet;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.simulators.stores.StoreFault;
import dev.hanbeon.simulators.stores.StoreOperation;
import dev.hanbeon.wallet.provider.Platform;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class StoreOutageTest {
    private final Shop shop = new Shop();

    @ParameterizedTest
    @EnumSource
    void aClaimThatAnotherProductsClaimKeepsOutIsNotAccepted(Platform platform) {
        String receipt = shop.buy(platform, null, 1);
        ObjectNode right = Shop.claim(platform, receipt);

        isAskedToComeBack(platform, right.deepCopy().put("productId", "other"), right);
    }

    @Test
    void aClaimThatAnotherAppsClaimKeepsOutIsNotAccepted() {
        shop.configure(secret -> ((ArrayNode) secret.path("apps")).add(Shop.app("game", "com.example.game")));
        ObjectNode claim = Shop.claim(Platform.GOOGLE, shop.buy(Platform.GOOGLE, null, 1));

        isAskedToComeBack(Platform.GOOGLE, claim.deepCopy().put("app", "game"), claim.put("app", "shop"));
    }

    @ParameterizedTest
    @EnumSource(names = {"ACCESS_TOKEN", "GET_PURCHASE"})
    void aProxysErrorPagePrintsNoStackTrace(StoreOperation operation) {
        String receipt = shop.buy(Platform.GOOGLE, "kim", 1);
        shop.google.script(StoreFault.before(operation, StoreFault.Symptom.HTML));
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream standardError = System.err;

        System.setErr(new PrintStream(printed, true, UTF_8));
        try {
            shop.charge("kim", Platform.GOOGLE, receipt).expect(202);
        } finally {
            System.setErr(standardError);
        }

        assertThat(printed.toString(UTF_8)).doesNotContain("Exception");
    }

    /** A 202 would tell the member that we will keep trying, and only the wrong claim would be tried. */
    private void isAskedToComeBack(Platform platform, ObjectNode wrong, ObjectNode right) {
        shop.takeDown(platform, StoreOperation.GET_PURCHASE);
        shop.charge("lee", wrong).expect(202);

        shop.charge("kim", right).expect(ErrorCode.TRY_AGAIN);

        shop.store(platform).clearFaults();
        shop.timersAfter(Duration.ofMinutes(1));
        shop.charge("kim", right).expect(201);
        assertThat(shop.entries("kim")).containsExactly("PURCHASE 100");
        assertThat(shop.entries("lee")).isEmpty();
    }

    @Test
    void anAppThatAppleDoesNotKnowRaisesTheAlarmAndLosesNoPurchase() {
        String receipt = shop.buy(Platform.APPLE, "kim", 1);
        shop.apple.setAppKnown(false);

        String id = shop.charge("kim", Platform.APPLE, receipt).expect(202).text("purchaseId");

        assertThat(shop.harness.measured(Metric.PROVIDER_MISCONFIGURED, "apple"))
                .hasSize(1);
        assertThat(shop.operator.get("/admin/wallet/purchases/" + id).text("handling/lastError"))
                .isEqualTo("apple answered 404");
        shop.harness.sweep("recover-apple");
        assertThat(shop.harness.measured(Metric.PROVIDER_MISCONFIGURED, "apple"))
                .hasSizeGreaterThan(1);

        shop.apple.setAppKnown(true);
        shop.timersAfter(Duration.ofMinutes(1));
        assertThat(shop.entries("kim")).containsExactly("PURCHASE 100");
    }
}
