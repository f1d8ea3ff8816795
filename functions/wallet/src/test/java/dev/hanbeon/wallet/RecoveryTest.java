package dev.hanbeon.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.simulators.stores.StoreOperation;
import dev.hanbeon.simulators.stores.StoreQuirk;
import dev.hanbeon.wallet.provider.Platform;
import dev.hanbeon.wallet.purchase.Purchase;
import dev.hanbeon.wallet.purchase.PurchaseState;
import dev.hanbeon.wallet.recovery.Bookmark;
import java.time.Duration;
import java.time.Instant;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RecoveryTest {
    private final Shop shop = new Shop(StoreQuirk.HISTORY_NEWEST_FIRST, StoreQuirk.HISTORY_TOKENS_EXPIRE);

    @Test
    void lostPurchasesOverSeveralPagesAreGrantedOnceWithinTheHour() {
        shop.harness.pass(Duration.ofMinutes(2));
        IntStream.range(0, 25).forEach(i -> shop.apple.purchased(shop.buy(Platform.APPLE, "kim", 1)));

        shop.harness.pass(Duration.ofHours(1));

        assertThat(shop.balance("kim")).isEqualTo(2500);
        assertThat(shop.calls(Platform.APPLE, StoreOperation.GET_PURCHASE)).isEqualTo(25);
    }

    @Test
    void anOutageIsReportedAndItsWholeLengthIsReadAfterwards() {
        shop.harness.sweep();
        shop.takeDown(Platform.APPLE, StoreOperation.NOTIFICATION_HISTORY);
        shop.harness.clock().advance(Duration.ofMinutes(1));
        shop.apple.purchased(shop.buy(Platform.APPLE, "kim", 1));
        shop.harness.clock().advance(Duration.ofDays(3).minusMinutes(1));
        shop.harness.sweep();
        assertThat(shop.gauge(Metric.OLDEST_AGE_SECONDS, "apple-recovery")).isEqualTo(3 * 86_400);
        assertThat(shop.operator.get("/admin/wallet/recoveries").text("items/0/lastError"))
                .contains("apple answered 5");

        shop.apple.clearFaults();
        shop.harness.pass(Duration.ofMinutes(2));

        assertThat(shop.balance("kim")).isEqualTo(100);
        assertThat(shop.gauge(Metric.OLDEST_AGE_SECONDS, "apple-recovery")).isLessThan(900);
    }

    @Test
    void aBacklogOfVoidsIsReadThreePagesAMinuteHoweverOftenTheSweepRuns() {
        IntStream.range(0, 800).forEach(i -> shop.google.refunded(shop.buy(Platform.GOOGLE, null, 1)));

        IntStream.range(0, 10).forEach(i -> shop.harness.sweep("recover-google"));
        assertThat(shop.calls(Platform.GOOGLE, StoreOperation.VOIDED_PURCHASES)).isEqualTo(3);
        shop.harness.pass(Duration.ofMinutes(10));

        assertThat(shop.calls(Platform.GOOGLE, StoreOperation.VOIDED_PURCHASES)).isEqualTo(4);
        assertThat(shop.harness.all(Purchase.TYPE))
                .hasSize(800)
                .allMatch(purchase -> purchase.status() == PurchaseState.REFUNDED);
    }

    @Test
    void aWindowNeverStartsBeforeWhatGoogleKeeps() {
        String receipt = shop.buy(Platform.GOOGLE, "kim", 1);
        shop.charge("kim", Platform.GOOGLE, receipt);
        shop.harness.sweep();
        shop.harness.clock().advance(Duration.ofDays(40));
        shop.google.refunded(receipt);

        shop.harness.pass(Duration.ofMinutes(1));

        assertThat(shop.entries("kim")).containsExactly("PURCHASE 100", "REFUND -100");
    }

    @Test
    void aGapLongerThanGooglesMemoryIsReadToItsEndOverSeveralRuns() {
        shop.harness.sweep();
        shop.harness.clock().advance(Duration.ofDays(40));
        IntStream.range(0, 800).forEach(i -> shop.google.refunded(shop.buy(Platform.GOOGLE, null, 1)));

        shop.harness.pass(Duration.ofMinutes(3));

        assertThat(shop.harness.all(Purchase.TYPE)).hasSize(800);
    }

    @Test
    void partialRefundsAreTakenBackOnceAfterGoogleHasForgottenTheToken() {
        Shop forgetful = new Shop(StoreQuirk.TOKENS_EXPIRE);
        String receipt = forgetful.buy(Platform.GOOGLE, "kim", 4);
        forgetful.charge("kim", Platform.GOOGLE, receipt).expect(201);
        forgetful.harness.pass(Duration.ofMinutes(1));
        forgetful.harness.clock().advance(Duration.ofDays(61));

        for (int refunds = 0; refunds < 2; refunds++) {
            forgetful.google.refundedInPart(receipt, 1);
            forgetful.harness.pass(Duration.ofHours(1));
        }

        assertThat(forgetful.entries("kim")).containsExactly("PURCHASE 400", "REFUND -100", "REFUND -100");
    }

    @Test
    void windowsOverlapSoThatARecordWhichAppearsLateIsStillRead() {
        shop.harness.sweep();
        shop.harness.clock().advance(Duration.ofMinutes(10));
        shop.apple.purchased(shop.buy(Platform.APPLE, "kim", 1));
        shop.harness.clock().advance(Duration.ofMinutes(5));
        Instant now = shop.harness.clock().instant();
        shop.harness.seed(new Bookmark("shop:apple:production", now, now.plusSeconds(900), null, null));

        shop.harness.pass(Duration.ofMinutes(17));

        assertThat(shop.balance("kim")).isEqualTo(100);
    }

    @Test
    void googlesRefundsAreReadThoughOurClockIsAheadOfIts() {
        Shop ahead = new Shop(Duration.ofSeconds(5));
        String receipt = ahead.buy(Platform.GOOGLE, "kim", 1);
        ahead.charge("kim", Platform.GOOGLE, receipt).expect(201);
        ahead.google.refunded(receipt);

        ahead.harness.pass(Duration.ofMinutes(1));

        assertThat(ahead.entries("kim")).containsExactly("PURCHASE 100", "REFUND -100");
    }
}
