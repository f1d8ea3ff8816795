package dev.hanbeon.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.ErasureAnswered;
import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.OrderPointsRequested.Step;
import dev.hanbeon.contracts.events.UnderWay;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HoldsTest {
    private static final ErasureRequested ERASE =
            new ErasureRequested("e1", 1, List.of("wallet"), false, List.of(), "kim");

    private final Kim kim = new Kim();

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            HOLD HOLD                               | HELD      | 40  | 60
            HOLD RELEASE RELEASE HOLD               | RELEASED  | 100 | 0
            RELEASE HOLD                            | RELEASED  | 100 | 0
            HOLD SPEND HOLD SPEND                   | SPENT     | 40  | 0
            HOLD SPEND:10 SPEND:10                  | SPENT 10  | 50  | 0
            HOLD SPEND:25 SPEND:10 SPEND HOLD       | SPENT 25  | 65  | 0
            HOLD SPEND SPEND:10 SPEND:60 SPEND:60   | SPENT 60  | 100 | 0
            """)
    void repeatedAndOvertakenWordsMoveNothingTwice(String words, String answer, long balance, long held) {
        kim.grant(100);
        String last = "";

        for (String word : words.split(" ", -1)) {
            String[] parts = (word + ":0").split(":", -1);
            last = kim.order("o1", 60, 0, Step.valueOf(parts[0]), Long.parseLong(parts[1]));
        }

        assertThat(last).isEqualTo(answer);
        assertThat(kim.totals()).containsExactly(0L, balance, held);
        assertThat(kim.lots()).containsExactly("1:" + balance);
    }

    @ParameterizedTest
    @CsvSource({
        "50, 0, HELD",
        "51, 0, REFUSED",
        "80, 30, HELD",
        "81, 30, REFUSED",
        "150, 150, HELD",
        "151, 151, REFUSED"
    })
    void purchasedPointsPayOnlyForDigitalGoods(long points, long digital, String answer) {
        kim.buy(1);
        kim.grant(50);

        assertThat(kim.order("o1", points, digital, Step.HOLD, 0)).isEqualTo(answer);
    }

    @Test
    void aRefusalIsFinalAndKeepsNothingOfTheBuyer() {
        assertThat(kim.order("o1", 60, 0, Step.HOLD, 0)).isEqualTo("REFUSED");
        assertThat(kim.harness.rows().toString()).doesNotContain("kim");
        kim.grant(100);

        assertThat(kim.order("o1", 60, 0, Step.HOLD, 0)).isEqualTo("REFUSED");
        assertThat(kim.order("o1", 60, 0, Step.RELEASE, 0)).isEqualTo("REFUSED");
        assertThat(kim.entries()).containsExactly("GRANT 100");
    }

    @Test
    void ofTwoOrdersThatRaceForOneBalanceOneGetsIt() {
        kim.grant(100);
        kim.harness
                .store()
                .beforeNextCommit(
                        () -> assertThat(kim.order("o2", 60, 0, Step.HOLD, 0)).isEqualTo("HELD"));

        assertThat(kim.order("o1", 60, 0, Step.HOLD, 0)).isEqualTo("REFUSED");
        assertThat(kim.totals()).containsExactly(0L, 40L, 60L);
    }

    @Test
    void neitherExpiryNorTimeTakesHeldPoints() {
        kim.grant(100, Duration.ofMinutes(1));
        kim.order("o1", 60, 0, Step.HOLD, 0);

        kim.shop.timersAfter(Duration.ofDays(30));
        assertThat(kim.totals()).containsExactly(0L, 0L, 60L);
        kim.order("o1", 60, 0, Step.RELEASE, 0);
        kim.shop.timersAfter(Duration.ofDays(7));

        assertThat(kim.entries()).containsExactly("GRANT 100", "SPEND -60", "EXPIRY -40", "RETURN 60", "EXPIRY -60");
    }

    @Test
    void aReturnGivesBackPurchasedPointsFirstSoNoneStaysSpentOnPhysicalGoods() {
        kim.buy(1);
        kim.grant(50);
        kim.order("o1", 80, 30, Step.HOLD, 0);

        kim.order("o1", 80, 30, Step.SPEND, 20);
        assertThat(kim.totals()).containsExactly(90L, 0L, 0L);
        kim.order("o1", 80, 30, Step.SPEND, 45);

        assertThat(kim.lots()).containsExactly("2:15", "1:100");
        Reply hold = kim.shop.operator.get("/admin/wallet/holds/o1").expect(200);
        assertThat(Stream.of("status", "points", "purchased", "returned", "buyerId")
                        .map(hold::text))
                .containsExactly("SPENT", "80", "30", "45", "kim");
        kim.shop.operator.get("/admin/wallet/holds/o2").expect(ErrorCode.NOT_FOUND);
    }

    @Test
    void aStoresRefundOfHeldPointsIsADebtThatTheReleasePays() {
        String receipt = kim.buy(1);
        kim.order("o1", 100, 100, Step.HOLD, 0);

        kim.refund(receipt);
        assertThat(kim.totals()).containsExactly(-100L, 0L, 100L);
        kim.order("o1", 100, 100, Step.RELEASE, 0);

        assertThat(kim.totals()).containsExactly(0L, 0L, 0L);
        assertThat(kim.lots()).isEmpty();
    }

    @Test
    void heldPointsRefuseAnErasure() {
        kim.grant(60);
        kim.order("o1", 60, 0, Step.HOLD, 0);

        assertThat(erase()).containsExactly(new UnderWay(UnderWay.Kind.POINTS, null, null, 60L, null));
    }

    @Test
    void aReturnAfterAnErasureReachesTheAnonymousWalletAndNotTheMembersNextOne() {
        kim.grant(60);
        kim.grant(5, Duration.ofMinutes(1));
        kim.reverse(kim.spend(1)).expect(201);
        kim.harness.clock().advance(Duration.ofMinutes(1));
        kim.order("o1", 60, 0, Step.HOLD, 0);
        kim.order("o1", 60, 0, Step.SPEND, 0);
        assertThat(erase()).isEmpty();
        assertThat(kim.harness.rows().toString()).doesNotContain("kim");
        kim.grant(9);

        assertThat(kim.order("o1", 60, 0, Step.SPEND, 20)).isEqualTo("SPENT 20");

        assertThat(kim.lots()).containsExactly("1:9");
        assertThat(kim.shop.operator.get("/admin/wallets/erased-e1/lots").number("items/0/points"))
                .isEqualTo(20);
    }

    private List<UnderWay> erase() {
        kim.harness.deliver(ERASE);
        return ((ErasureAnswered) kim.harness.takeEvents().get(0)).underWay();
    }
}
