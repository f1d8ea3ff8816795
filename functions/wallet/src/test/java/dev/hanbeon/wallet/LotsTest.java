package dev.hanbeon.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderPointsRequested;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.wallet.points.Wallet;
import dev.hanbeon.wallet.provider.Platform;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LotsTest {
    private static final Duration DAY = Duration.ofDays(1);

    private final Kim kim = new Kim();

    @Test
    void spendingTakesWhatExpiresFirstAndRewardedBeforePurchased() {
        kim.buy(1);
        kim.grant(10);
        kim.grant(20, DAY.multipliedBy(2));
        kim.grant(30, DAY);
        kim.buy(2);
        assertThat(kim.lots()).containsExactly("4:30", "3:20", "2:10", "1:100", "5:200");

        Reply spend = kim.shop.move("kim", "spends", 65).expect(201);

        assertThat(List.of(spend.number("purchased"), spend.number("rewarded"))).containsExactly(-5L, -60L);
        assertThat(kim.lots()).containsExactly("1:95", "5:200");
        assertThat(kim.totals()).containsExactly(295L, 0L, 0L);
    }

    @Test
    void theSweepExpiresWhatIsLeftOfALotAtItsTimeAndOnce() {
        kim.grant(100, DAY);
        kim.grant(7, DAY.multipliedBy(2));
        kim.spend(40);

        kim.shop.timersAfter(DAY.minusMillis(1));
        assertThat(kim.entries()).hasSize(3);
        kim.shop.timersAfter(Duration.ofMillis(1));
        kim.shop.timersAfter(Duration.ofMinutes(1));
        assertThat(kim.entries()).endsWith("SPEND -40", "EXPIRY -60");

        kim.shop.timersAfter(DAY);
        assertThat(kim.entries()).endsWith("EXPIRY -60", "EXPIRY -7");
        assertThat(kim.row().due()).isNull();
    }

    @Test
    void lapsedPointsCannotBeSpentOrSeenBeforeTheSweep() {
        kim.grant(100, DAY);
        kim.grant(5);
        kim.harness.clock().advance(DAY);

        assertThat(kim.shop
                        .move("kim", "spends", 6)
                        .expect(ErrorCode.INSUFFICIENT_POINTS)
                        .number("balance"))
                .isEqualTo(5);
        assertThat(kim.totals()).containsExactly(0L, 5L, 0L);
        kim.spend(5);

        assertThat(kim.entries()).endsWith("EXPIRY -100", "SPEND -5");
    }

    @Test
    void onlyAGrantExpiresAndOnlyInTheFutureButItsRepeatIsAnsweredLater() {
        String body = "{\"points\":5,\"reason\":\"r\",\"actor\":\"a\",\"expiresAt\":\""
                + kim.harness.clock().instant().plus(DAY) + "\"}";
        Reply first =
                kim.shop.operator.post("/admin/wallets/kim/grants", "k", body).expect(201);

        assertThat(kim.shop
                        .operator
                        .post("/admin/wallets/kim/spends", "s", body)
                        .expect(400)
                        .text("field"))
                .isEqualTo("expiresAt");
        assertThat(kim.grant(5, Duration.ZERO).expect(400).text("field")).isEqualTo("expiresAt");
        kim.harness.clock().advance(DAY.multipliedBy(2));
        assertThat(kim.shop.operator.post("/admin/wallets/kim/grants", "k", body))
                .isEqualTo(first);
    }

    @Test
    void aReversalFillsTheSameLotsAndGivesExpiredPointsSevenDays() {
        kim.grant(10, DAY);
        kim.grant(20, DAY.multipliedBy(30));
        kim.buy(1);
        long spend = kim.spend(70);
        kim.shop.timersAfter(DAY.multipliedBy(2));

        Reply back = kim.reverse(spend).expect(201);

        assertThat(List.of(back.number("purchased"), back.number("rewarded"), back.number("spendSequence")))
                .containsExactly(40L, 30L, spend);
        assertThat(kim.lots()).containsExactly("5:10", "2:20", "3:100");
        kim.shop.timersAfter(DAY.multipliedBy(7).minusMillis(1));
        assertThat(kim.totals()).containsExactly(100L, 30L, 0L);
        kim.shop.timersAfter(Duration.ofMillis(1));
        assertThat(kim.entries()).endsWith("RETURN 70", "EXPIRY -10");
    }

    @Test
    void aSpendIsUndoneOnceAlsoInARace() {
        kim.grant(100);
        long spend = kim.spend(70);
        kim.harness.store().beforeNextCommit(() -> kim.reverse(spend, "winner").expect(201));

        kim.reverse(spend).expect(ErrorCode.LEDGER_CONFLICT);

        assertThat(kim.reverse(spend, "winner").expect(201).number("sequence")).isEqualTo(3);
        assertThat(kim.entries()).containsExactly("GRANT 100", "SPEND -70", "RETURN 70");
        assertThat(kim.shop.operator.get("/admin/wallets/kim/entries").number("items/1/reversedBy"))
                .isEqualTo(3);
    }

    @ParameterizedTest
    @CsvSource({
        "1, LEDGER_CONFLICT",
        "2, LEDGER_CONFLICT",
        "3, NOT_FOUND",
        "0, INVALID_REQUEST",
        "x, INVALID_REQUEST",
        "99999999999999999999, INVALID_REQUEST"
    })
    void nothingButTheShopsOwnSpendCanBeUndone(String sequence, ErrorCode refusal) {
        kim.grant(100);
        kim.order("o1", 30, 0, OrderPointsRequested.Step.HOLD, 0);
        List<Row> before = kim.harness.rows();

        kim.reverse(sequence).expect(refusal);

        assertThat(kim.harness.rows()).isEqualTo(before);
    }

    @Test
    void aStoresRefundTakesItsOwnLotThenOtherPurchasesThenRewards() {
        kim.grant(50);
        String first = kim.buy(2);
        String second = kim.buy(1);
        kim.buy(1);

        kim.refund(second);
        assertThat(kim.lots()).containsExactly("1:50", "2:200", "4:100");

        kim.spend(200);
        kim.grant(80);
        kim.refund(first);
        assertThat(kim.lots()).containsExactly("7:30");

        kim.shop.notify(Platform.APPLE, kim.shop.apple.reversed(first)).expect(200);
        assertThat(kim.lots()).containsExactly("7:30", "2:200");
    }

    @Test
    void whateverComesInPaysADebtFirstAndThatPartNeverExpires() {
        String receipt = kim.buy(1);
        kim.spend(80);
        kim.refund(receipt);
        assertThat(kim.totals()).containsExactly(-80L, 0L, 0L);

        kim.grant(100, DAY);
        assertThat(kim.totals()).containsExactly(0L, 20L, 0L);
        kim.shop.timersAfter(DAY);

        assertThat(kim.entries()).endsWith("GRANT 100", "EXPIRY -20");
    }

    @Test
    void lookingAtTheLotsOfAStrangerOpensNoWallet() {
        assertThat(kim.lots()).isEmpty();
        assertThat(kim.harness.all(Wallet.TYPE)).isEmpty();
    }
}
