package dev.hanbeon.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.simulators.stores.StoreFault;
import dev.hanbeon.simulators.stores.StoreOperation;
import dev.hanbeon.simulators.stores.StoreQuirk;
import dev.hanbeon.wallet.provider.Platform;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LedgersTest {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final String WHY = "{\"actor\":\"ops\",\"reason\":\"ticket 7\"}";

    private final Shop shop = new Shop();

    @Test
    void googleIsToldToConsumeAfterTheGrantUntilItHas() {
        String receipt = shop.buy(Platform.GOOGLE, "kim", 1);
        shop.google.script(StoreFault.before(StoreOperation.CONSUME, StoreFault.Symptom.SERVER_ERROR));
        shop.google.script(StoreFault.after(StoreOperation.CONSUME, StoreFault.Symptom.NO_REPLY));
        shop.charge("kim", Platform.GOOGLE, receipt).expect(201);

        shop.timersAfter(MINUTE);
        assertThat(shop.google.lookUp(receipt).consumed()).isFalse();
        IntStream.range(0, 10).forEach(i -> shop.timersAfter(MINUTE));

        assertThat(shop.google.lookUp(receipt).consumed()).isTrue();
        assertThat(shop.calls(Platform.GOOGLE, StoreOperation.CONSUME)).isEqualTo(2);
        assertThat(shop.harness.rows()).allMatch(row -> row.due() == null);
    }

    @Test
    void consumingGoesOnAfterItHasRaisedTheAlarm() {
        String receipt = shop.buy(Platform.GOOGLE, "kim", 1);
        shop.takeDown(Platform.GOOGLE, StoreOperation.CONSUME);
        shop.charge("kim", Platform.GOOGLE, receipt);
        shop.timersAfter(Duration.ofHours(25));
        assertThat(shop.ledger("STALLED")).hasSize(1);

        shop.google.clearFaults();
        shop.timersAfter(Duration.ofHours(1));

        assertThat(shop.google.lookUp(receipt).consumed()).isTrue();
        assertThat(shop.ledger("STALLED")).isEmpty();
        assertThat(shop.harness.rows()).allMatch(row -> row.due() == null);
    }

    @ParameterizedTest
    @EnumSource
    void noFailureOfAStoreIsTakenForABadReceipt(StoreFault.Symptom symptom) {
        for (Platform platform : Platform.values()) {
            shop.store(platform).script(StoreFault.before(StoreOperation.GET_PURCHASE, symptom));
            shop.charge("kim", platform, shop.buy(platform, null, 1)).expect(202);
        }
        shop.google.script(StoreFault.before(StoreOperation.ACCESS_TOKEN, symptom));
        shop.charge("kim", Platform.GOOGLE, shop.buy(Platform.GOOGLE, null, 1)).expect(202);

        shop.timersAfter(MINUTE);

        assertThat(shop.balance("kim")).isEqualTo(300);
        assertThat(shop.harness.measured(Metric.PROVIDER_MISCONFIGURED, "apple"))
                .hasSize(symptom == StoreFault.Symptom.UNAUTHORIZED ? 1 : 0);
    }

    @ParameterizedTest
    @EnumSource
    void triesEndInALedgerThatALookupEmpties(Platform platform) {
        shop.takeDown(platform, StoreOperation.GET_PURCHASE);
        String id = shop.charge("kim", platform, shop.buy(platform, "kim", 1))
                .expect(202)
                .text("purchaseId");
        IntStream.range(0, 30).forEach(i -> shop.timersAfter(Duration.ofHours(1)));

        assertThat(shop.calls(platform, StoreOperation.GET_PURCHASE)).isEqualTo(1 + 24);
        assertThat(shop.gauge(Metric.OLDEST_AGE_SECONDS, "stalled-purchase")).isEqualTo(30 * 3600);
        assertThat(shop.operator.get("/admin/wallet/purchases/" + id).text("handling/lastError"))
                .contains(platform.id() + " answered 5");

        shop.store(platform).clearFaults();
        assertThat(shop.act(id, "lookup", "").expect(200).text("handling/ledger"))
                .isEqualTo("GRANTED");
        assertThat(shop.balance("kim")).isEqualTo(100);
    }

    @Test
    void aPendingPurchaseWaitsAWeekAndCanThenBeDismissed() {
        String receipt = shop.google.purchase(Shop.BUNDLE, Shop.PRODUCT, 1, null, true, false);
        String id = shop.charge("kim", Platform.GOOGLE, receipt).text("purchaseId");
        shop.timersAfter(Duration.ofDays(6));
        shop.act(id, "dismiss", WHY).expect(ErrorCode.LEDGER_CONFLICT);
        shop.timersAfter(Duration.ofDays(1));

        assertThat(shop.act(id, "dismiss", WHY).expect(200).text("handling/ledger"))
                .isEqualTo("DISMISSED");

        shop.notify(Platform.GOOGLE, shop.google.purchased(receipt));
        assertThat(shop.ledger("GRANTED").at("/0/buyerId").asText()).isEqualTo("kim");
    }

    @Test
    void whatWasPresentedDuringAnOutageIsJudgedByTheStoreLater() {
        String receipt = shop.buy(Platform.GOOGLE, "kim", 1);
        shop.takeDown(Platform.GOOGLE, StoreOperation.GET_PURCHASE);
        shop.charge("lee", Platform.GOOGLE, receipt).expect(202);
        shop.charge("lee", Platform.GOOGLE, "made-up").expect(202);

        shop.google.clearFaults();
        shop.timersAfter(MINUTE);

        assertThat(List.of(shop.balance("kim"), shop.balance("lee"))).containsExactly(100L, 0L);
        assertThat(shop.ledger("INVALID")).hasSize(1);
    }

    @Test
    void aTransactionThatAppleSignedButDoesNotFindYetIsKept() {
        Shop lagging = new Shop(StoreQuirk.FRESH_TRANSACTIONS_ARE_NOT_FOUND);

        lagging.charge("kim", Platform.APPLE, lagging.buy(Platform.APPLE, null, 1))
                .expect(202);
        IntStream.range(0, 4).forEach(i -> lagging.timersAfter(Duration.ofMinutes(15)));

        assertThat(lagging.balance("kim")).isEqualTo(100);
    }

    @Test
    void anUnknownProductWaitsUnconsumedUntilItIsPriced() {
        String receipt = shop.google.purchase(Shop.BUNDLE, "new", 3, shop.tokenOf("kim"));
        assertThat(shop.charge("kim", Shop.claim(Platform.GOOGLE, receipt).put("productId", "new"))
                        .expect(202)
                        .text("status"))
                .isEqualTo("UNKNOWN_PRODUCT");
        IntStream.range(0, 6).forEach(i -> shop.timersAfter(Duration.ofHours(1)));
        assertThat(shop.gauge(Metric.OLDEST_AGE_SECONDS, "unknown-product")).isEqualTo(6 * 3600);
        assertThat(shop.google.lookUp(receipt).acknowledged()).isFalse();

        shop.price("new", 7);
        shop.timersAfter(MINUTE);

        assertThat(shop.entries("kim")).containsExactly("PURCHASE 21");
        assertThat(shop.google.lookUp(receipt).consumed()).isTrue();
    }

    @ParameterizedTest
    @EnumSource
    void anOwnerlessPurchaseWaitsForAMemberOrAnOperator(Platform platform) {
        String first = shop.buy(platform, null, 1);
        shop.notify(platform, shop.store(platform).purchased(first)).expect(200);
        shop.notify(platform, shop.store(platform).purchased(shop.buy(platform, null, 2)))
                .expect(200);
        shop.timersAfter(MINUTE);
        assertThat(shop.gauge(Metric.OPEN_ROWS, "ownerless-purchase")).isEqualTo(2);

        assertThat(shop.charge("kim", platform, first).expect(201).text("duplicated"))
                .isEqualTo("false");
        String id = shop.operator.get("/admin/wallet/purchases").text("items/0/purchaseId");
        shop.act(id, "assign", WHY.replace("{", "{\"buyerId\":\"lee\",")).expect(200);
        shop.act(id, "assign", WHY.replace("{", "{\"buyerId\":\"lee\",")).expect(200);
        shop.act(id, "assign", WHY.replace("{", "{\"buyerId\":\"kim\",")).expect(ErrorCode.LEDGER_CONFLICT);

        assertThat(List.of(shop.balance("kim"), shop.balance("lee"))).containsExactly(100L, 200L);
    }
}
