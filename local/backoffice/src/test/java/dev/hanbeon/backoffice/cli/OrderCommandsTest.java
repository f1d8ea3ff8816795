package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.stack.scenarios.Shop;
import dev.hanbeon.terminal.Format;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrderCommandsTest extends DeskTest {
    @Test
    void noMoneyMovesWithoutConfirmation() {
        String orderId = desk.paidOrder(2);

        Desk.Run unconfirmed = desk.run("orders cancel " + orderId).expect(5);
        desk.run("orders refund " + orderId + " --amount 1000 --reason late").expect(5);
        stack.settle();

        assertThat(unconfirmed.err()).contains("--yes", "24,000원");
        assertThat(unconfirmed.out()).isEmpty();
        assertThat(shop.refundsAtToss()).isEmpty();

        desk.text("orders cancel " + orderId + " --yes --no-restock");
        stack.settle();

        assertThat(shop.refundsAtToss()).containsExactly(24_000L);
        assertThat(shop.available()).isEqualTo(48);
        assertThat(shop.look(orderId).json().findValuesAsText("actor"))
                .containsExactly(System.getProperty("user.name"));
    }

    @Test
    void aReturnRepeatedWithItsKeyIsRefundedAndRestockedOnce() {
        String orderId = desk.paidOrder(3);
        String refund = "orders refund " + orderId + " --amount 12,000원 --reason returned --yes";
        desk.run(refund + " --item 0=1").expect(2);
        desk.run(refund + " --item 1=1 --restock").expect(2);

        JsonNode first = desk.json(refund + " --item 0=1 --restock --key r1");
        assertThat(desk.json(refund + " --item 0=1 --restock --key r1")).isEqualTo(first);
        assertThat(desk.text("explain " + orderId))
                .contains("Waits for Payment to take up refund", "returned units on sale");
        desk.text(refund + " --item 0=1 --no-restock");
        stack.advance(Duration.ofMinutes(5));

        assertThat(shop.refundsAtToss()).containsExactly(12_000L, 12_000L);
        assertThat(shop.available()).isEqualTo(48);
        assertThat(desk.text("orders show " + orderId))
                .contains(first.path("refundId").asText());
        assertThat(desk.run(refund.replace("12,000", "12,001")).expect(1).err()).contains("REFUND_EXCEEDS_BALANCE");
    }

    @Test
    void anOrderIsFulfilledStepByStep() {
        String orderId = desk.paidOrder(1);

        assertThat(desk.run("orders ship " + orderId + " --json")
                        .expect(1)
                        .json()
                        .at("/error/code")
                        .asText())
                .isEqualTo("ORDER_STATUS_CONFLICT");
        desk.text("orders prepare " + orderId);
        desk.text("orders ship " + orderId + " --carrier 우체국 --tracking-number 0012");
        desk.text("orders deliver " + orderId);

        assertThat(desk.text("orders show " + orderId)).contains("DELIVERED", "우체국", "0012", "12,000원", shop.sku);
        stack.settle();
        assertThat(desk.text("explain " + orderId).strip()).endsWith("Waits for nothing.");
    }

    @Test
    void anyIdFindsItsOrder() {
        String orderId = shop.order(1, false);
        Shop.Authenticated attempt = shop.pay(orderId);
        String other = shop.operator
                .post("/admin/orders", "k", """
                {"buyerId":"손님/1","merchantOrderId":"A&B=1","items":[{"sku":"%s","quantity":1,"name":"차","unitPrice":100}]}""".formatted(shop.sku))
                .expect(201)
                .text("orderId");

        for (String id : List.of(orderId, attempt.paymentKey(), attempt.tossOrderId())) {
            assertThat(desk.json("search " + id).findValuesAsText("orderId")).containsExactly(orderId);
        }
        for (String id : List.of("손님/1", "A&B=1")) {
            assertThat(desk.json("search " + id).findValuesAsText("orderId")).containsExactly(other);
        }
        desk.run("search nobody").expect(4);
        desk.run("explain nothing").expect(4);
    }

    @Test
    void aListSaysWhenItIsCutShortAndKeepsToItsDays() {
        shop.order(1, false);
        stack.clock().advance(Duration.ofDays(1));
        String later = shop.order(1, false);
        LocalDate day = LocalDate.ofInstant(stack.clock().instant(), ZoneOffset.ofHours(9));

        assertThat(desk.json("orders list --limit 1").path("more").asBoolean()).isTrue();
        assertThat(desk.json("orders list --from " + day + " --to " + day).findValuesAsText("orderId"))
                .containsExactly(later);
        desk.run("orders list --limit 0").expect(2);
    }

    @Test
    void explainEndsWithTheDeadlineThatAnAttemptMoved() {
        String orderId = shop.order(1, false);
        Instant payBy = stack.clock().instant().plus(Duration.ofMinutes(10));
        shop.authenticate(orderId, Card.GOOD);

        assertThat(desk.json("explain " + orderId).at("/waits/0/until").asText())
                .isEqualTo(payBy.toString());
        assertThat(desk.text("explain " + orderId).strip().lines().toList())
                .last()
                .asString()
                .startsWith("Waits for the buyer to pay until " + Format.time(payBy));
    }

    @Test
    void explainPutsEveryServiceOnOneTimelineAndNamesTheWayOut() {
        String orderId = orderWithFailedRefund();

        JsonNode story = desk.json("explain " + orderId);

        assertThat(story.findValuesAsText("service")).contains("order", "inventory", "payment", "notification");
        assertThat(story.findValuesAsText("at").stream().map(Instant::parse).toList())
                .isSorted();
        assertThat(story.findValuesAsText("what")).anyMatch(what -> what.contains("NOT_CANCELABLE_PAYMENT"));
        assertThat(story.path("waits")).singleElement().asString().contains("refunds retry", orderId + " full");
    }

    @Test
    void anAdjustmentRepeatedWithItsKeyHappensOnce() {
        desk.text("stock adjust " + shop.sku + " -3 --key k1");
        desk.text("stock adjust " + shop.sku + " -3 --key k1");

        assertThat(desk.text("stock show " + shop.sku)).contains("47 on sale");
    }
}
