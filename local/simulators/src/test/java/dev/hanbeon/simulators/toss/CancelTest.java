package dev.hanbeon.simulators.toss;

import static dev.hanbeon.simulators.toss.Shop.gist;
import static dev.hanbeon.simulators.toss.Shop.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.toss.SimulatedPayment.Cancel;
import dev.hanbeon.simulators.toss.SimulatedPayment.CancelStatus;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CancelTest {
    private final Shop shop = new Shop();

    @Test
    void aCancelWithoutAnAmountRefundsEverythingOnce() {
        String key = shop.paid();
        JsonNode cancelled = json(shop.cancel(key, ""));
        JsonNode entry = cancelled.at("/cancels/0");

        assertThat(cancelled.get("status").asText()).isEqualTo("CANCELED");
        assertThat(cancelled.get("totalAmount").asInt()).isEqualTo(11_000);
        assertThat(cancelled.get("balanceAmount").asInt()).isZero();
        assertThat(cancelled.get("lastTransactionKey")).isEqualTo(entry.get("transactionKey"));
        assertThat(Stream.of("cancelAmount", "refundableAmount", "cancelReason", "cancelStatus", "canceledAt")
                        .map(name -> entry.get(name).asText()))
                .containsExactly("11000", "0", "환불 r-1", "DONE", "2026-03-01T12:00:01+09:00");
        assertThat(gist(shop.cancel(key, ""))).isEqualTo("400 ALREADY_CANCELED_PAYMENT");
        assertThat(shop.toss.books().totals()).isEqualTo(new Books.Totals(1, 11_000, 1, 11_000));
    }

    @Test
    void partialCancelsDownToZeroStayPartialCanceled() {
        String key = shop.paid();
        assertThat(json(shop.cancel(key, "'cancelAmount':5500")).get("vat").asInt())
                .isEqualTo(500);
        assertThat(gist(shop.cancel(key, "'cancelAmount':5501"))).isEqualTo("403 NOT_CANCELABLE_AMOUNT");
        assertThat(gist(shop.cancel(key, ""))).isEqualTo("200 PARTIAL_CANCELED");
        assertThat(gist(shop.cancel(key, ""))).isEqualTo("403 NOT_CANCELABLE_AMOUNT");
        assertThat(shop.payment(key).cancels())
                .extracting(Cancel::amount, Cancel::balanceAfter)
                .containsExactly(tuple(5500L, 5500L), tuple(5500L, 0L));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'cancelAmount':0 | 400 INVALID_REQUEST",
                "'cancelAmount':-1 | 400 INVALID_REQUEST",
                "'cancelReason':null | 400 INVALID_REQUEST",
                "'refundableAmount':9999 | 400 NOT_MATCHES_REFUNDABLE_AMOUNT",
                "'cancelAmount':100,'taxFreeAmount':101 | 400 INVALID_REQUEST",
                "'cancelAmount':5000,'taxFreeAmount':4001 | 403 NOT_CANCELABLE_AMOUNT",
                "'cancelAmount':6001 | 403 NOT_CANCELABLE_AMOUNT"
            })
    void aRefusedCancelRefundsNothing(String fields, String expected) {
        String key = paidWithTaxFreeShare();
        assertThat(gist(shop.cancel(key, fields))).isEqualTo(expected);
        assertThat(shop.payment(key).cancels()).isEmpty();
    }

    @Test
    void theTaxFreeShareShrinksByWhatEachCancelNames() {
        String key = paidWithTaxFreeShare();
        String named = "'cancelAmount':3000,'taxFreeAmount':1000,'refundableAmount':10000";
        assertThat(Stream.of(named, "")
                        .map(fields -> json(shop.cancel(key, fields))
                                .get("taxFreeAmount")
                                .asInt()))
                .containsExactly(3000, 0);
    }

    @Test
    void aReasonIsAtMostTwoHundredCharacters() {
        String key = shop.paid();
        assertThat(gist(shop.cancel(key, "'cancelReason':'" + "가".repeat(201) + "'")))
                .isEqualTo("400 INVALID_REQUEST");
        assertThat(gist(shop.cancel(key, "'cancelReason':'" + "가".repeat(200) + "'")))
                .isEqualTo("200 CANCELED");
    }

    @Test
    void whatWasNeverApprovedCannotBeCancelled() {
        assertThat(gist(shop.cancel(shop.authenticate("order-1", Card.GOOD), "")))
                .isEqualTo("403 NOT_CANCELABLE_PAYMENT");
    }

    @Test
    void anUnpaidAccountIsVoidedOnlyWholeAndMovesNoMoney() {
        String key = shop.confirmed("order-1", Card.VIRTUAL_ACCOUNT);
        assertThat(gist(shop.cancel(key, "'cancelAmount':1000")))
                .isEqualTo("403 NOT_ALLOWED_PARTIAL_REFUND_WAITING_DEPOSIT");
        assertThat(gist(shop.cancel(key, ""))).isEqualTo("200 CANCELED");
        assertThat(json(shop.lookUp(key)).get("approvedAt").isNull()).isTrue();
        assertThatThrownBy(() -> shop.toss.deposit(key)).isInstanceOf(Refusal.class);
        assertThat(shop.toss.books().totals()).isEqualTo(new Books.Totals(0, 0, 0, 0));
    }

    @Test
    void aPaidAccountNeedsAnAccountToRefundTo() {
        String key = shop.confirmed("order-1", Card.VIRTUAL_ACCOUNT);
        assertThat(shop.toss.deposit(key).charged()).isEqualTo(11_000);
        String account = "'refundReceiveAccount':{'bank':'20','accountNumber':'%s','holderName':'구매자'}";
        assertThat(gist(shop.cancel(key, ""))).isEqualTo("400 INVALID_REFUND_ACCOUNT_INFO");
        assertThat(gist(shop.cancel(key, account.replace("%s", "12-34"))))
                .isEqualTo("400 INVALID_REFUND_ACCOUNT_NUMBER");
        assertThat(gist(shop.cancel(key, account.replace("%s", "1234")))).isEqualTo("200 CANCELED");
    }

    @ParameterizedTest
    @CsvSource({"DONE, 200 CANCELED, 11000", "ABORTED, 200 DONE, 0"})
    void aForeignWalletRefundsOnlyWhenItsCancelIsDone(CancelStatus end, String expected, long refunded) {
        String key = shop.confirmed("order-1", Card.FOREIGN_WALLET);
        assertThat(json(shop.cancel(key, "")).at("/cancels/0/cancelStatus").asText())
                .isEqualTo("IN_PROGRESS");
        assertThat(gist(shop.cancel(key, ""))).isEqualTo("403 NOT_CANCELABLE_AMOUNT");
        assertThat(shop.payment(key).refunded()).isZero();
        assertThat(shop.toss.finishCancel(key, end).refunded()).isEqualTo(refunded);
        assertThat(gist(shop.lookUp(key))).isEqualTo(expected);
        assertThat(shop.payment(key).cancels()).extracting(Cancel::status).containsExactly(end);
    }

    @Test
    void aRefusalLastsUntilLifted() {
        String key = shop.paid();
        shop.toss.refuseCancels(key, "EXCEED_MAX_REFUND_DUE");
        assertThat(List.of(gist(shop.cancel(key, "")), gist(shop.cancel(key, ""))))
                .containsOnly("403 EXCEED_MAX_REFUND_DUE");
        shop.toss.allowCancels(key);
        assertThat(gist(shop.cancel(key, ""))).isEqualTo("200 CANCELED");
    }

    @Test
    void aConsoleRefundShowsInLookupsAndCannotExceedTheBalance() {
        String key = paidWithTaxFreeShare();
        shop.toss.consoleCancel(key, 7000);
        assertThat(json(shop.lookUp(key)).get("balanceAmount").asInt()).isEqualTo(3000);
        assertThat(shop.payment(key).cancels())
                .extracting(Cancel::fromConsole, Cancel::taxFreeAmount)
                .containsExactly(tuple(true, 1000L));
        assertThatThrownBy(() -> shop.toss.consoleCancel(key, 3001)).hasMessageContaining("NOT_CANCELABLE_AMOUNT");
    }

    private String paidWithTaxFreeShare() {
        String key = shop.toss.authenticate("order-1", "tea and rice", 10_000, 4_000, Card.GOOD);
        shop.confirm(key);
        return key;
    }
}
