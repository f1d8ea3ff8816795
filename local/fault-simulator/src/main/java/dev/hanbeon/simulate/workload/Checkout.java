package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import dev.hanbeon.simulators.toss.TossSimulator;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Supplier;

/** One browser tab that pays for an order: it opens an attempt, authenticates with Toss and confirms. */
record Checkout(Injectors faults, SimulatedCaller buyer, Dice dice, String orderId, Runnable onConfirm) {
    private static final Fault CONFIRMS_TWICE = Fault.habit("buyer clicks Pay twice", 0.4, 0.7);
    private static final Fault WALKS_AWAY = Fault.habit("buyer walks away", 0.4, 0.2);
    private static final Fault DAWDLES = Fault.habit("buyer pays at the last moment", 0.3, 0.5);
    private static final Fault PAYS_AGAIN = Fault.habit("buyer pays again while in doubt", 0.4, 1);
    private static final Fault TAMPERS = Fault.habit("buyer sends a wrong amount or key", 0.25, 0.5);
    private static final Fault DECLINED = Fault.habit("card declined", 0.4, 0.8);
    private static final Fault ODD_METHOD = Fault.habit("virtual account or foreign wallet", 0.25, 0.5);
    private static final Fault WHOLE_ONLY = Fault.habit("gift certificate, refunded only whole", 0.25, 0.5);
    private static final Fault NO_CARD = Fault.habit("easy pay, transfer, escrow or phone", 0.5, 1);
    private static final Fault CURRENCY = Fault.habit("browser sends another currency", 0.25, 0.4);
    private static final Fault TAX_FREE = Fault.habit("browser sends another tax-free amount", 0.25, 0.6);

    static final List<Fault> HABITS = List.of(
            CONFIRMS_TWICE,
            WALKS_AWAY,
            DAWDLES,
            PAYS_AGAIN,
            TAMPERS,
            DECLINED,
            ODD_METHOD,
            WHOLE_ONLY,
            NO_CARD,
            CURRENCY,
            TAX_FREE);

    /** Due dates that a browser gives Toss: before the shop's deadline, at it, and long after. */
    private static final List<Duration> VALIDITIES =
            List.of(Duration.ofMinutes(12), Duration.ofHours(1), Duration.ofDays(7));

    private static final int ATTEMPTS = 4;
    private static final int POLLS = 5;

    void pay() {
        for (int attempts = 0; attempts < ATTEMPTS && !does(WALKS_AWAY); attempts++) {
            sleep(dice.millis(300, 3000));
            ApiExchange opened = poll(() -> buyer.post("/v1/payments/" + orderId + "/attempts"));
            if (!opened.succeeded() || !attempt(opened)) {
                return;
            }
        }
    }

    /** Returns whether the buyer wants another attempt. */
    private boolean attempt(ApiExchange opened) {
        World world = buyer.world();
        Instant payBy = Instant.parse(opened.text("payBy"));
        Duration timeLeft = Duration.between(world.now(), payBy);
        boolean late = does(DAWDLES);
        sleep(late && dice.chance(0.5) ? timeLeft.minusSeconds(20) : dice.seconds(1, 20));
        Instant lastMoment = payBy.plus(dice.millis(-1500, 500));
        ObjectNode body = authenticate(opened);
        if (does(WALKS_AWAY)) {
            return false;
        }
        sleep(late ? Duration.between(world.now(), lastMoment) : dice.millis(100, 2000));
        Supplier<ApiExchange> confirm = () -> buyer.post("/v1/payments/confirm", body);
        onConfirm.run();
        if (does(CONFIRMS_TWICE)) {
            buyer.later(dice.upTo(Duration.ofSeconds(5)), 1, confirm);
        }
        ApiExchange reply = does(PAYS_AGAIN) ? confirm.get() : poll(confirm);
        if (reply.status() == 202 && dice.chance(0.4)) {
            // The buyer comes back to pay another way, whatever has become of the account.
            sleep(dice.seconds(5, 1500));
            return true;
        }
        return isOpen(reply)
                || reply.status() == 400
                || reply.reply().path("retryable").asBoolean();
    }

    private ObjectNode authenticate(ApiExchange opened) {
        long priced = opened.number("amount");
        boolean tampers = does(TAMPERS);
        long amount = tampers && dice.chance(0.4) ? priced / 2 : priced;
        long taxFree = does(TAX_FREE)
                ? dice.pick(List.of(0L, amount / 3, amount))
                : Math.min(amount, opened.number("taxFreeAmount"));
        String tossOrderId = opened.text("tossOrderId");
        String name = opened.text("orderName");
        TossSimulator toss = buyer.world().toss();
        // The simulator counts dollars in cents.
        String paymentKey = does(CURRENCY)
                ? toss.authenticate(tossOrderId, name, "USD", amount * 100, 0, card(tossOrderId))
                : toss.authenticate(tossOrderId, name, amount, taxFree, card(tossOrderId));
        if (faults.isOn(Depositors.OFFERED)
                && toss.books().payment(paymentKey).orElseThrow().card().equals(Card.VIRTUAL_ACCOUNT)) {
            toss.chooseValidity(paymentKey, dice.pick(VALIDITIES));
        }
        if (tampers && amount == priced) {
            SimulatedPayment anyones = dice.pick(buyer.world().toss().books().payments());
            paymentKey = dice.chance(0.7) ? anyones.paymentKey() : "made-up-key";
        }
        return Json.object()
                .put("tossOrderId", tossOrderId)
                .put("paymentKey", paymentKey)
                .put("amount", dice.chance(0.5) ? amount : priced);
    }

    private Card card(String tossOrderId) {
        if (faults.isOn(Depositors.OFFERED) && dice.chance(0.5)) {
            return Card.VIRTUAL_ACCOUNT;
        }
        if (does(DECLINED)) {
            return dice.chance(0.7) ? Card.declined("REJECT_CARD_PAYMENT") : Card.declinedOnce("REJECT_CARD_COMPANY");
        }
        if (does(WHOLE_ONLY)) {
            return Card.GIFT_CERTIFICATE;
        }
        if (does(ODD_METHOD)) {
            return dice.pick(List.of(Card.VIRTUAL_ACCOUNT, Card.FOREIGN_WALLET));
        }
        Dice taste = buyer.world().dice("method of " + tossOrderId);
        if (faults.isOn(ReceiptDesk.ASKS)
                && buyer.world().dice("cash for " + tossOrderId).chance(0.4)) {
            return Card.TRANSFER;
        }
        return faults.strikes(NO_CARD, taste, orderId)
                ? taste.pick(List.of(Card.EASY_PAY, Card.TRANSFER, Card.ESCROW_TRANSFER, Card.MOBILE_PHONE))
                : Card.GOOD;
    }

    private ApiExchange poll(Supplier<ApiExchange> request) {
        ApiExchange reply = request.get();
        for (int polls = 0; polls < POLLS && isOpen(reply); polls++) {
            sleep(Duration.ofSeconds(2L << (polls * 3 / 2)));
            reply = request.get();
        }
        return reply;
    }

    private static boolean isOpen(ApiExchange reply) {
        return reply.isUnclear()
                || reply.code().equals("PAYMENT_NOT_READY")
                || reply.code().equals("APPROVAL_PENDING");
    }

    private boolean does(Fault habit) {
        return faults.strikes(habit, dice, orderId);
    }

    private void sleep(Duration duration) {
        buyer.world().scheduler().sleep(duration);
    }
}
