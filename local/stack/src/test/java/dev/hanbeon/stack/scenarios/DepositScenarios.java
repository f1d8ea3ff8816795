package dev.hanbeon.stack.scenarios;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.RefundAccounts;
import dev.hanbeon.simulators.toss.SimulatedCashReceipt;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import dev.hanbeon.testkit.Reply;
import java.time.Duration;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.ZoneOffset;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/**
 * Virtual accounts, from their issue to the month's books. The same scenarios run on every back end, in a world whose
 * {@code depositHours} is 24.
 */
public abstract class DepositScenarios {
    private static final int MOST_SWEEPS = 15;

    private World world;
    private Shop shop;

    protected abstract World world();

    @BeforeEach
    void openAShop() {
        world = world();
        shop = new Shop(world);
    }

    @Test
    void aDepositThatStandsPaysGetsAReceiptIsRefundedToTheBuyersBankAndIsSettled() {
        String orderId = shop.order(2, false);
        Shop.Authenticated attempt = openAccount(orderId);
        depositAfterAReversal(orderId, attempt);

        String receipt = "{\"type\":\"PERSONAL\",\"identityNumber\":\"010-1234-5678\"}";
        shop.buyer.post("/v1/payments/" + orderId + "/cash-receipt", receipt).expect(200);
        shop.buyer.post("/v1/payments/" + orderId + "/cash-receipt", receipt).expect(200);

        cancelAndBeRefunded(orderId, attempt);
        sweepUntil(
                "the receipt is cancelled",
                () -> shop.payment(orderId).text("cashReceipt/receipt/status").equals("CANCELLED"));
        assertThat(world.toss().books().cashReceipts())
                .filteredOn(one -> one.orderId().startsWith(orderId))
                .extracting(SimulatedCashReceipt::cancel, SimulatedCashReceipt::amount)
                .containsExactly(tuple(false, 2 * Shop.PRICE), tuple(true, 2 * Shop.PRICE));

        assertSettled(orderId, atToss(attempt));
        assertThat(world.deadLetters()).isZero();
    }

    @Test
    void unpaidAccountsAreBoundedAndKeepTheirStockUntilTheyAreClosed() {
        List<String> orderIds =
                Stream.generate(() -> shop.order(1, false)).limit(3).toList();
        List<Shop.Authenticated> accounts =
                orderIds.stream().map(this::openAccount).toList();
        String fourth = shop.order(1, false);
        assertThat(shop.confirm(shop.authenticate(fourth, Card.VIRTUAL_ACCOUNT))
                        .expect(402)
                        .text("providerCode"))
                .isEqualTo("TOO_MANY_UNPAID_ACCOUNTS");
        shop.openAttempt(orderIds.get(0)).expect(ErrorCode.DEPOSIT_PENDING);

        shop.cancel(fourth).expect(200);
        shop.cancel(orderIds.get(0)).expect(200);
        sweepUntil("the cancelled order's account is closed", () -> isClosed(accounts.get(0)));
        world.skip(Duration.ofHours(23));
        world.advance(Duration.ofMinutes(1));
        assertThat(shop.available()).isEqualTo(Shop.STOCK - 2);

        world.skip(Duration.ofHours(1));
        sweepUntil("the stock is back", () -> shop.available() == Shop.STOCK);
        assertThat(accounts).allMatch(this::isClosed);
        assertThat(shop.look(orderIds.get(1)).text("cancelReason")).isEqualTo("EXPIRED");
        assertThat(shop.chargesAtToss()).isEmpty();
    }

    private Shop.Authenticated openAccount(String orderId) {
        Shop.Authenticated attempt = shop.authenticate(orderId, Card.VIRTUAL_ACCOUNT);
        assertThat(shop.confirm(attempt).expect(202).text("status")).isEqualTo("WAITING_FOR_DEPOSIT");
        world.settle();
        return attempt;
    }

    private void depositAfterAReversal(String orderId, Shop.Authenticated attempt) {
        world.toss().deposit(attempt.paymentKey());
        shop.sendTossWebhook(attempt, "DONE");
        sweepUntil("the deposit is seen", () -> has(shop.payment(orderId), "/virtualAccount/depositSeenAt"));
        world.toss().reverseDeposit(attempt.paymentKey());
        world.skip(Duration.ofMinutes(5));
        sweepUntil("the reversal is seen", () -> !has(shop.payment(orderId), "/virtualAccount/depositSeenAt"));
        assertThat(shop.look(orderId).text("status")).isEqualTo("AWAITING_PAYMENT");

        world.toss().deposit(attempt.paymentKey());
        shop.sendTossWebhook(attempt, "DONE");
        sweepUntil("the deposit is seen", () -> has(shop.payment(orderId), "/virtualAccount/depositSeenAt"));
        world.skip(Duration.ofMinutes(5));
        sweepUntil("the order is paid", () -> shop.look(orderId).text("status").equals("PAID"));
        assertThat(shop.payment(orderId).text("method")).isEqualTo("VIRTUAL_ACCOUNT");
    }

    private void cancelAndBeRefunded(String orderId, Shop.Authenticated attempt) {
        shop.cancel(orderId).expect(200);
        sweepUntil("an account is asked for", () -> refundStatus(orderId).equals("NEEDS_ACCOUNT"));
        giveAccount(orderId, RefundAccounts.NO_SUCH_NUMBER + "0000");
        sweepUntil(
                "it is refused",
                () -> shop.payment(orderId).text("refundAccount/status").equals("REFUSED"));
        giveAccount(orderId, "110123456789");
        sweepUntil("Toss accepts the refund", () -> !atToss(attempt).cancels().isEmpty());
        assertThat(refundStatus(orderId)).isEqualTo("IN_PROGRESS");

        world.toss().endBankRefund(attempt.paymentKey(), true);
        sweepUntil("the refund is done", () -> refundStatus(orderId).equals("DONE"));
        assertThat(shop.refundsAtToss()).containsExactly(2 * Shop.PRICE);
        assertThat(has(shop.payment(orderId), "/refundAccount")).isFalse();
        assertThat(shop.available()).isEqualTo(Shop.STOCK);
        assertThat(shop.feed()).contains("DEPOSIT_REQUESTED", "ORDER_PAID", "REFUND_ACCOUNT_NEEDED", "ORDER_REFUNDED");
    }

    /** Other scenarios' money may share the day, so only this order's entries are held to exact figures. */
    private void assertSettled(String orderId, SimulatedPayment paid) {
        LocalDate day = LocalDate.ofInstant(paid.charge().at(), ZoneOffset.ofHours(9));
        world.skip(Duration.ofDays(2));
        sweepUntil(
                "the deposit is settled",
                () -> entries(orderId, day)
                        .allMatch(entry -> entry.path("settlement").asText().equals("SETTLED")));
        assertThat(entries(orderId, day)
                        .mapToLong(entry -> entry.at("/figures/sales").asLong())
                        .sum())
                .isEqualTo(2 * Shop.PRICE);
        assertThat(shop.operator
                        .get("/admin/months/" + YearMonth.from(day))
                        .expect(200)
                        .json()
                        .path("methods"))
                .filteredOn(method -> method.path("method").asText().equals("VIRTUAL_ACCOUNT"))
                .extracting(method -> method.at("/figures/sales").asLong())
                .containsExactly(2 * Shop.PRICE);
    }

    private Stream<JsonNode> entries(String orderId, LocalDate day) {
        return shop.operator
                .get("/admin/settlements?limit=100&date=" + day)
                .expect(200)
                .json()
                .path("items")
                .valueStream()
                .filter(row -> row.at("/entry/orderId").asText().equals(orderId));
    }

    private void giveAccount(String orderId, String number) {
        String account = "{\"bank\":\"88\",\"accountNumber\":\"" + number + "\",\"holderName\":\"홍길동\"}";
        shop.buyer.put("/v1/payments/" + orderId + "/refund-account", account).expect(200);
    }

    /** A sweep is slow on an emulator, so this runs no more of them than it must. */
    private void sweepUntil(String promise, BooleanSupplier holds) {
        world.settle();
        for (int sweeps = 0; !holds.getAsBoolean(); sweeps++) {
            assertThat(sweeps).as("sweeps until %s", promise).isLessThan(MOST_SWEEPS);
            world.advance(Duration.ofMinutes(1));
        }
    }

    private String refundStatus(String orderId) {
        return shop.buyer
                .get("/v1/orders/" + orderId)
                .expect(200)
                .json()
                .path("refundStatus")
                .asText();
    }

    private boolean isClosed(Shop.Authenticated attempt) {
        return atToss(attempt).status() == SimulatedPayment.Status.CANCELED;
    }

    private SimulatedPayment atToss(Shop.Authenticated attempt) {
        return world.toss().books().payment(attempt.paymentKey()).orElseThrow();
    }

    private static boolean has(Reply reply, String pointer) {
        return !reply.json().at(pointer).isMissingNode();
    }
}
