package dev.hanbeon.simulate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.paths.PointsPaths;
import dev.hanbeon.simulate.paths.RarePaths;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The promises hold on fixed seeds, and those seeds reach everything that the simulator claims to try. */
class SimulationTest {
    /** It takes all 400 to reach every fault and rare path. */
    private static final int RUNS = Boolean.getBoolean("slow") ? 400 : 80;

    private static final List<String> YOUNGER_THAN_THE_SEEDS = List.of(
            "Toss says nothing of a payment in another currency",
            "Toss sits on a cancel, and says nothing",
            "card company refuses to refund another currency",
            "two dozen refunds made in Toss's console",
            "Inventory misses a parcel or a return",
            "shop comes from an earlier release",
            "shop sells a hundred SKUs",
            "shop holds a drop",
            "tables are restored",
            "shop takes webhooks, and asks for some again",
            "buyer asks to be erased",
            "shop lets points pay",
            "shop offers virtual accounts",
            "buyer asks for a cash receipt after paying",
            "Toss is unclear about a cash receipt",
            "easy pay, transfer, escrow or phone",
            "shop cancels after a refund paid by hand",
            "shop lowers a coupon's limit once it is used");

    private static Campaign.Summary summary;

    @BeforeAll
    static void play() {
        summary = new Campaign(Subject.sound(), 1, RUNS).play(run -> {});
    }

    @Test
    void noPromiseIsBroken() {
        assertSound(summary);
        assertThat(summary.runs()).isEqualTo(RUNS);
        assertThat(summary.counts().orders()).isBetween(RUNS * 5L, RUNS * 20L);
    }

    /**
     * Each is played with the faults that there were when it was found. A change to a service may still give it another
     * story, so each such fault has a direct test too.
     */
    @ParameterizedTest
    @ValueSource(
            longs = {20_261_789, 20_263_042, 20_263_414, 20_263_433, 20_265_344, 20_269_254, 20_271_423, 20_276_544})
    void aSeedThatOnceBrokeAPromiseIsSound(long seed) {
        Scenario whole = Scenario.of(seed, false);
        List<Fault> faults = whole.faults().stream()
                .filter(fault -> !YOUNGER_THAN_THE_SEEDS.contains(fault.name()))
                .toList();

        assertThat(Run.play(Subject.sound(), new Scenario(seed, whole.shoppers(), whole.members(), faults), false)
                        .violation())
                .isNull();
    }

    @ParameterizedTest(name = "{1}")
    @CsvSource({
        "50007819, a refund fails after the last sweep",
        "60002518, the bank returns a late cancel that nobody waits for",
        "60007252, an operator dismisses a recheck whose webhook Toss has not answered",
        "60008918, a sweep loses the race to expire a lot",
        "60012288, points lapse in the commit that reassigns a purchase",
        "70028560, a foreign wallet takes fifteen hours over fifty refunds",
        "70030715, an erased buyer tries to change the address",
        "70038740, a console refund is aborted between our refusal and our lookup",
        "70039099, an operator closes a foreign orphan that the console refunded in part",
        "73000933, a worker wakes from a long pause and brings a refund's timer forward",
        "73003900, a late cancel repeats the hand-paid refund of a deposit in another currency",
        "80016892, a restored order hears that the console refunded what was paid by hand",
        "81017761, a crash and a 5xx hide a method's limit under two keys",
        "81029095, an upgrade stops at the wallet of a buyer who is then erased",
        "90004859, a run ends before the day of a recovered transfer is fetched again",
        "90014404, Toss refuses the rest of a full refund after a console refund is aborted",
        "90036112, a dispute is dismissed after the only reply that showed its late charge was lost",
        "91035341, a deposit that an operator booked is taken back before Toss has shown its tax-free amount"
    })
    void aSeedThatOnceFailedWithAllItsFaultsIsSound(long seed, String story) {
        assertThat(Run.play(Subject.sound(), Scenario.of(seed, false), false).violation())
                .as(story)
                .isNull();
    }

    @Test
    @Tag("slow")
    void everyRarePathIsReached() {
        assertThat(summary.counts().rarePaths().of(RarePaths.NAMES))
                .allSatisfy((path, count) -> assertThat(count).as(path).isPositive());
    }

    @Test
    void everyRarePathOfPointsIsReachedWithNoAppStore() {
        assertThat(summary.counts().rarePaths().of(PointsPaths.NAMES))
                .allSatisfy((path, count) -> assertThat(count).as(path).isPositive());
    }

    @Test
    @Tag("slow")
    void everyFaultStrikes() {
        assertThat(Scenario.CHECKOUT_FAULTS)
                .extracting(Fault::name)
                .doesNotHaveDuplicates()
                .allSatisfy(name ->
                        assertThat(summary.counts().faults().of(name)).as(name).isPositive());
    }

    @Test
    @Tag("slow")
    void ordersEndInEveryWay() {
        assertThat(summary.counts().outcomes().sorted())
                .containsKeys(
                        "PAID",
                        "DELIVERED",
                        "CANCELLED (BUYER)",
                        "CANCELLED (BUYER), refunded",
                        "CANCELLED (OPERATOR), refunded",
                        "CANCELLED (EXPIRED)",
                        "CANCELLED (INSUFFICIENT_POINTS)",
                        "CANCELLED (OUT_OF_STOCK)",
                        "CANCELLED (PAYMENT_FAILED)");
    }

    @Test
    void withoutFaultsEveryOrderIsPaidOrOutOfStock() {
        for (long seed = 1; seed <= 5; seed++) {
            Run.Result run = Run.play(
                    Subject.sound(), new Scenario(seed, List.of(1, 2, 3, 4, 5, 6), List.of(), List.of()), false);

            assertThat(run.violation()).isNull();
            assertThat(run.counts().faults().sorted()).isEmpty();
            assertThat(run.counts().orders()).isEqualTo(6);
            assertThat(run.counts().outcomes().sorted().keySet())
                    .isSubsetOf("PAID", "PREPARING", "SHIPPED", "DELIVERED", "CANCELLED (OUT_OF_STOCK)");
        }
    }

    @Test
    void withTossHealthyNoneOfFiveRefundsAtOnceIsLeftForASweep() {
        List<Fault> burst = Scenario.CHECKOUT_FAULTS.stream()
                .filter(fault -> fault.name().contains("five refunds at once"))
                .toList();
        Counts counts = Counts.none();
        for (long seed = 1; seed <= 15; seed++) {
            Run.Result run = Run.play(
                    Subject.sound(), new Scenario(seed, Scenario.of(seed, false).shoppers(), List.of(), burst), false);
            assertThat(run.violation()).isNull();
            counts.add(run.counts());
        }

        assertThat(counts.rarePaths().of("partial refund paid")).isGreaterThanOrEqualTo(25);
        assertThat(counts.rarePaths().of("refund left unresolved")).isZero();
    }

    static void assertSound(Campaign.Summary played) {
        assertThat(played.failed())
                .withFailMessage(() -> "./hanbeon simulate --trace --seed "
                        + Long.toUnsignedString(played.failed().scenario().seed()) + " shows "
                        + played.failed().violation())
                .isNull();
    }
}
