package dev.hanbeon.wallet;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.ErasureAnswered;
import dev.hanbeon.contracts.events.ErasureRequested;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.UnderWay;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.simulators.stores.StoreOperation;
import dev.hanbeon.wallet.points.Wallet;
import dev.hanbeon.wallet.provider.Platform;
import dev.hanbeon.wallet.purchase.Purchase;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class MemberErasureTest {

    private static final String KIM = "kim@example.com";
    private static final ErasureRequested QUESTION =
            new ErasureRequested("e1", 1, List.of("wallet"), false, List.of(), KIM);

    private final Shop shop = new Shop();

    private List<UnderWay> ask() {
        shop.harness.deliver(QUESTION);
        List<Event> answers = shop.harness.takeEvents();
        assertThat(answers).hasSize(1);
        return ((ErasureAnswered) answers.get(0)).underWay();
    }

    private String boughtAndSpent(Platform platform) {
        String receipt = shop.buy(platform, KIM, 1);
        shop.charge(KIM, platform, receipt).expect(201);
        shop.move(KIM, "spends", 100).expect(201);
        return receipt;
    }

    @ParameterizedTest
    @EnumSource
    void aStoresLaterRefundGoesToTheAnonymousWallet(Platform platform) {
        String receipt = boughtAndSpent(platform);
        assertThat(ask()).isEmpty();

        shop.notify(platform, shop.store(platform).refunded(receipt)).expect(200);
        shop.harness.pass(Duration.ofHours(2));

        assertThat(shop.entries("erased-e1")).containsExactly("PURCHASE 100", "SPEND -100", "REFUND -100");
        assertThat(shop.harness.rows().toString()).doesNotContain(KIM);
    }

    @Test
    void aPurchaseThatIsNotDecidedRefusesIt() {
        shop.takeDown(Platform.GOOGLE, StoreOperation.GET_PURCHASE);
        String purchaseId = shop.charge(KIM, Platform.GOOGLE, shop.buy(Platform.GOOGLE, KIM, 1))
                .expect(202)
                .text("purchaseId");

        assertThat(ask()).containsExactly(new UnderWay(UnderWay.Kind.PURCHASE, null, purchaseId, null, null));
        assertThat(shop.harness.all(Wallet.TYPE)).extracting(Wallet::buyerId).containsExactly(KIM);
    }

    @Test
    void pointsThatArriveDuringTheDecisionRefuseIt() {
        shop.tokenOf(KIM);
        shop.harness.store().beforeNextCommit(() -> shop.move(KIM, "grants", 5).expect(201));

        assertThat(ask()).containsExactly(new UnderWay(UnderWay.Kind.POINTS, null, null, 5L, null));
        assertThat(shop.balance(KIM)).isEqualTo(5);
    }

    @Test
    void aMemberWhoComesBackGetsTheirPurchaseThoughTheAppSendsTheOldToken() {
        String oldReceipt = boughtAndSpent(Platform.GOOGLE);
        String receipt = shop.buy(Platform.GOOGLE, KIM, 2);
        assertThat(ask()).isEmpty();

        shop.charge(KIM, Platform.GOOGLE, receipt).expect(201);
        shop.charge(KIM, Platform.GOOGLE, oldReceipt).expect(ErrorCode.PURCHASE_CONFLICT);
        assertThat(ask()).as("a late repeat of the question").isEmpty();

        assertThat(shop.entries(KIM)).containsExactly("PURCHASE 200");
        assertThat(shop.harness.all(Purchase.TYPE))
                .extracting(Purchase::buyerId)
                .containsExactlyInAnyOrder(KIM, "erased-e1");
    }

    @Test
    void aMoveThatIsCutShortOpensNoNewWalletAndIsFinishedByTheNextQuestion() {
        boughtAndSpent(Platform.APPLE);
        shop.harness.store().beforeNextCommit(() -> {});
        shop.harness.store().beforeNextCommit(() -> {
            throw new PortFailure("The table is unreachable", null);
        });
        assertThat(shop.harness.tryToDeliver(QUESTION)).isOne();

        shop.move(KIM, "grants", 5).expect(ErrorCode.TRY_AGAIN);
        assertThat(ask()).isEmpty();

        assertThat(shop.entries("erased-e1")).containsExactly("PURCHASE 100", "SPEND -100");
        assertThat(shop.harness.rows().toString()).doesNotContain(KIM);
    }
}
