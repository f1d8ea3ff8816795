package dev.hanbeon.payment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderDisputeNoted;
import dev.hanbeon.contracts.events.PaymentDisputed;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.Shop.Attempt;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.testkit.Reply;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An operator has closed a charge in doubt as succeeded, and Toss never made it. */
class DisputeTest extends Scenarios {
    private static final PaymentDisputed BEGUN = new PaymentDisputed(Shop.ORDER, 1, Shop.AMOUNT);
    private static final PaymentDisputed ENDED = new PaymentDisputed(Shop.ORDER, 2, 0);

    private Attempt attempt;
    private String closing;

    @BeforeEach
    void vouchWrongly() {
        attempt = shop.confirmIntoSilence();
        shop.skip(13 * 60);
        closing = shop.asSucceeded("never-happened");
        shop.onApproval(attempt, "close", closing).expect(200);
    }

    @Test
    void itIsAnnouncedUntilOrderHasNotedIt() {
        shop.pass(5);
        assertThat(shop.heard(PaymentDisputed.class)).hasSizeGreaterThan(1).containsOnly(BEGUN);
        assertThat(shop.dossier().number("disputedAmount")).isEqualTo(Shop.AMOUNT);
        assertThat(shop.dossier().text("rechecks/0/disputed")).isEqualTo("true");
        assertThat(shop.operator.get("/admin/rechecks").number("items/0/amount"))
                .isEqualTo(Shop.AMOUNT);

        shop.harness.deliver(new OrderDisputeNoted(Shop.ORDER, 1));
        shop.forgetEvents();
        shop.passHours(2);
        assertThat(shop.heard(PaymentDisputed.class)).isEmpty();
    }

    @Test
    void aDismissalEndsItForGoodAndALateNoteOfItsStartDoesNotSilenceTheEnd() {
        shop.pass(1);
        dismiss(shop.evidence()).expect(200);
        shop.harness.deliver(new OrderDisputeNoted(Shop.ORDER, 1));
        shop.forgetEvents();
        shop.notice(1);
        shop.pass(3);
        assertThat(shop.heard(PaymentDisputed.class)).containsOnly(ENDED);
        assertThat(shop.dossier().json().has("disputedAmount")).isFalse();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aDismissalKeepsAWebhookOnlyIfTossHasNotAnsweredItsLookup(boolean answered) {
        shop.pass(1);
        if (!answered) {
            shop.route(call -> Optional.empty());
        }
        shop.ports().update(tx -> Rechecks.hint(tx, Shop.ORDER, 1));
        shop.pass(2);
        dismiss(shop.evidence()).expect(200);

        shop.route(shop::exchange);
        int callsBefore = shop.operations().size();
        shop.passHours(1);
        assertThat(shop.operations()).hasSize(callsBefore + (answered ? 0 : 1));
        assertThat(shop.operator.get("/admin/rechecks").json().path("items")).isEmpty();
        assertThat(shop.dossier().json().has("disputedAmount")).isFalse();
    }

    @Test
    void aLookupThatGetsNoAnswerDoesNotEndWhatAnOverlappingOneFound() {
        shop.route(call -> {
            shop.route(shop::exchange);
            shop.harness.sweep("reconcile");
            shop.route(later -> Optional.empty());
            return Optional.empty();
        });

        shop.harness.sweep("reconcile");

        assertThat(shop.heard(PaymentDisputed.class)).containsOnly(BEGUN);
        assertThat(shop.dossier().number("disputedAmount")).isEqualTo(Shop.AMOUNT);
    }

    @Test
    void itEndsWhenTossShowsTheChargeAfterAll() {
        shop.pass(1);
        String charged = Json.write(Map.of(
                "paymentKey",
                attempt.paymentKey(),
                "orderId",
                attempt.tossOrderId(),
                "status",
                "DONE",
                "totalAmount",
                Shop.AMOUNT));
        shop.route(call -> Optional.of(new Transport.Reply(200, charged)));
        shop.pass(2);
        assertThat(shop.heard(PaymentDisputed.class).stream().distinct()).containsExactly(BEGUN, ENDED);
    }

    @Test
    void aRecheckThatWasContradictedBeforeTheUpgradeIsAnnouncedWithoutAskingToss() {
        openShop();
        shop.pay();
        Instant since = shop.now();
        shop.harness.seed(new Recheck(
                Shop.ORDER,
                1,
                1,
                since,
                since.plusSeconds(1800),
                since,
                false,
                since,
                new Recheck.Contradiction(MoneyEntry.Kind.CHARGE, Shop.AMOUNT),
                null,
                null,
                null));
        shop.harness.sweep("sweep");
        assertThat(shop.heard(PaymentDisputed.class)).containsExactly(BEGUN);
    }

    @Test
    void aStaleOrRivalDismissalIsRefusedAndItsRepeatIsNot() {
        shop.pass(1);
        Reply stale = dismiss("{\"expectedNotAtToss\":0," + shop.evidence().substring(1))
                .expect(ErrorCode.CHANGED_MEANWHILE);
        assertThat(stale.number("notAtToss")).isEqualTo(Shop.AMOUNT);
        dismiss(shop.evidence()).expect(200);
        dismiss(shop.evidence()).expect(200);
        Reply rival = dismiss(shop.evidence().replace("당직자", "다른 사람")).expect(ErrorCode.LEDGER_CONFLICT);
        assertThat(rival.text("by/actor")).isEqualTo("당직자");
    }

    @Test
    void aSecondCloseWithOtherEvidenceIsRefusedAndItsRepeatIsNot() {
        shop.onApproval(attempt, "close", closing).expect(200);
        Reply rival = shop.onApproval(attempt, "close", closing.replace("콘솔 화면", "전화"))
                .expect(ErrorCode.LEDGER_CONFLICT);
        assertThat(rival.text("by/actor")).isEqualTo("당직자");
        shop.onApproval(attempt, "close", shop.asSucceeded("another-key")).expect(ErrorCode.LEDGER_CONFLICT);
    }

    private Reply dismiss(String body) {
        return shop.operator.post("/admin/rechecks/" + attempt.tossOrderId() + "/dismiss", body);
    }
}
