package dev.hanbeon.simulators.toss;

import static dev.hanbeon.simulators.toss.Shop.gist;
import static dev.hanbeon.simulators.toss.Shop.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BankRefundsTest {
    private final Shop shop = new Shop();

    @Test
    void aRefundIsListedAtOnceAndTheBuyerHasItAfterTwoBusinessDays() {
        shop.pass(Duration.ofDays(5));
        String key = refunded(shop);
        assertThat(json(shop.lookUp(key)).at("/cancels/0/cancelStatus").asText())
                .isEqualTo("DONE");
        assertThat(json(shop.lookUp(key)).path("balanceAmount").asLong()).isZero();

        // From a Friday.
        shop.pass(Duration.ofDays(4).minusSeconds(1));
        assertThat(statusOf(shop, key)).isEqualTo("PENDING");
        assertThat(shop.payment(key).refunded()).isZero();
        shop.pass(Duration.ofSeconds(1));
        assertThat(statusOf(shop, key)).isEqualTo("COMPLETED");
        assertThat(shop.payment(key).refunded()).isEqualTo(11_000);
    }

    @ParameterizedTest
    @CsvSource({
        "99, 1101234, 400 INVALID_BANK",
        "88, 9990100, 400 INVALID_REFUND_ACCOUNT_NUMBER",
        "88, 9990200, 400 INVALID_REFUND_ACCOUNT_INFO",
        "88, 9990300, 500 FAILED_CLOSED_ACCOUNT_REFUND"
    })
    void aWrongAccountIsRefusedAndCancelsNothing(String bank, String number, String expected) {
        String key = deposited(shop);
        assertThat(gist(shop.cancel(key, account(bank, number)))).isEqualTo(expected);
        assertThat(shop.payment(key).cancels()).isEmpty();
    }

    @Test
    void aRefundCanBounceAfterItWasAcceptedAndSupportSendsItAgain() {
        String key = deposited(shop);
        shop.cancel(key, "'cancelAmount':1000," + account("88", RefundAccounts.BOUNCES + "00"));
        shop.pass(Duration.ofDays(3));
        assertThat(statusOf(shop, key)).isEqualTo("PARTIAL_FAILED");
        assertThat(shop.payment(key).refunded()).isZero();

        shop.toss.resendBankRefund(key);
        assertThat(shop.toss.endBankRefund(key, true).refunded()).isEqualTo(1000);
    }

    @Test
    void theAccountFromTheWidgetIsShownForThirtyMinutes() {
        String key = shop.confirmed("order-1", Card.VIRTUAL_ACCOUNT);
        shop.toss.enterRefundAccount(key, "88", "1101234", "구매자");
        shop.pass(Duration.ofMinutes(29));
        String field = "/virtualAccount/refundReceiveAccount";
        assertThat(json(shop.lookUp(key)).at(field + "/bankCode").asText()).isEqualTo("88");
        shop.pass(Duration.ofMinutes(1));
        assertThat(json(shop.lookUp(key)).at(field).isNull()).isTrue();
    }

    static String refunded(Shop shop) {
        String key = deposited(shop);
        shop.cancel(key, account("88", "1101234"));
        return key;
    }

    static String statusOf(Shop shop, String key) {
        return json(shop.lookUp(key)).at("/virtualAccount/refundStatus").asText();
    }

    static int webhooksOnArrival(Shop shop) {
        String key = refunded(shop);
        List<StatusChange> heard = new ArrayList<>();
        shop.toss.onStatusChange(heard::add);
        shop.toss.endBankRefund(key, true);
        return heard.size();
    }

    private static String deposited(Shop shop) {
        return shop.toss
                .deposit(shop.confirmed("order-1", Card.VIRTUAL_ACCOUNT))
                .paymentKey();
    }

    private static String account(String bank, String number) {
        return "'refundReceiveAccount':{'bank':'%s','accountNumber':'%s','holderName':'구매자'}".formatted(bank, number);
    }
}
