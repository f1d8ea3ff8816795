package dev.hanbeon.simulators.toss;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CashReceiptBookTest {
    private final Shop shop = new Shop();

    @Test
    void aReceiptIsCancelledInPartsAndNeverBeyondItsAmount() {
        JsonNode issued = shop.issueReceipt();

        assertThat(shop.cancelReceipt(issued, "{'amount':1000}").get("amount").asLong())
                .isEqualTo(1000);
        assertThat(shop.cancelReceipt(issued, "{'amount':10001}").get("code").asText())
                .isEqualTo("INVALID_REQUEST");
        assertThat(shop.cancelReceipt(issued, "{}").get("amount").asLong()).isEqualTo(10_000);
        assertThat(shop.cancelReceipt(issued, "{}").get("code").asText()).isEqualTo("INVALID_REQUEST");
    }

    @Test
    void theListIsPagedAndShowsARejectionOnTheNextDay() {
        IntStream.range(0, 3).forEach(unused -> shop.issueReceipt());
        shop.toss.rejectCashReceipt(3);
        assertThat(shop.receipts("").findValuesAsText("issueStatus")).containsOnly("IN_PROGRESS");
        shop.pass(Duration.ofDays(1));

        JsonNode first = shop.receipts("&limit=2");
        JsonNode last = shop.receipts("&limit=2&cursor=" + first.get("lastCursor"));

        assertThat(first.get("hasNext").asBoolean()).isTrue();
        assertThat(first.findValuesAsText("issueStatus")).containsExactly("COMPLETED", "COMPLETED");
        assertThat(last.get("hasNext").asBoolean()).isFalse();
        assertThat(last.findValuesAsText("issueStatus")).containsExactly("FAILED");
    }

    @Test
    void aVirtualAccountGetsTheReceiptOfItsWindowAtTheDeposit() {
        String key = shop.confirmed("order-1", Card.VIRTUAL_ACCOUNT);
        shop.toss.chooseCashReceipt(key, true);
        assertThat(Shop.json(shop.lookUp(key)).hasNonNull("cashReceipt")).isFalse();

        shop.toss.deposit(key);

        assertThat(Shop.json(shop.lookUp(key)).at("/cashReceipt/amount").asLong())
                .isEqualTo(11_000);
    }
}
