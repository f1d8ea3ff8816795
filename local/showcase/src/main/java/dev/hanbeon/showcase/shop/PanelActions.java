package dev.hanbeon.showcase.shop;

import dev.hanbeon.showcase.shop.faults.BankMove;
import dev.hanbeon.showcase.shop.faults.Controls;
import dev.hanbeon.showcase.shop.faults.EventLink;
import dev.hanbeon.showcase.shop.faults.MessageFaults;
import dev.hanbeon.showcase.shop.faults.TossCallFaults;
import dev.hanbeon.showcase.shop.scenes.Director;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Refusal;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.time.Duration;
import java.util.List;

/** The fault panel's buttons. Each form names the state that it wants, so a second click changes nothing. */
record PanelActions(Pages pages, Director director) {
    private static final long MAX_SECONDS = Duration.ofDays(1).toSeconds();

    void act(ShopVisit visit) {
        Controls controls = pages.requireControls();
        switch (visit.http().pathParam("action")) {
            case "call" -> call(visit, controls);
            case "silence" -> controls.silence(visit.choice("on", List.of(true, false)));
            case "webhooks" -> controls.calls().loseWebhooks(visit.choice("lost", List.of(true, false)));
            case "console-refund" -> refundInConsole(visit, controls);
            case "bank" -> playBank(visit, controls);
            case "message" -> addRule(controls, visit.choice("link", EventLink.ALL), effect(visit));
            case "entrances" -> EventLink.ENTRANCES.forEach(link -> addRule(controls, link, MessageFaults.Effect.HOLD));
            case "lift" -> controls.messages().lift(visit.choice("link", EventLink.ALL));
            case "deliver" ->
                controls.deliver(visit.number("id", 1, Long.MAX_VALUE), (int) visit.number("times", 0, 2));
            case "clock" -> controls.backend().advance(Duration.ofSeconds(visit.number("seconds", 1, MAX_SECONDS)));
            case "reset" -> director.clear(controls);
            default -> throw Refused.notFound();
        }
    }

    private static void call(ShopVisit visit, Controls controls) {
        Operation operation = visit.choice("operation", Controls.MONEY_CALLS);
        if (visit.field("mishap").equals("NONE")) {
            controls.calls().disarm(operation);
        } else {
            controls.arm(operation, visit.choice("mishap", List.of(TossCallFaults.Mishap.values())), null);
        }
    }

    private static MessageFaults.Effect effect(ShopVisit visit) {
        return visit.choice("effect", List.of(MessageFaults.Effect.values()));
    }

    private static void addRule(Controls controls, EventLink link, MessageFaults.Effect effect) {
        if (!controls.reachMessages()) {
            throw new Refused(409, "notEmbedded");
        }
        controls.messages().add(new MessageFaults.Rule(link, effect, null));
    }

    private static void playBank(ShopVisit visit, Controls controls) {
        try {
            controls.playBank(visit.choice("move", List.of(BankMove.values())), visit.field("paymentKey"));
        } catch (Refusal refusal) {
            throw new Refused(409, "accountChanged");
        }
    }

    /** The form carries the balance that it showed, so that a repeat does not refund again. */
    private synchronized void refundInConsole(ShopVisit visit, Controls controls) {
        SimulatedPayment charge = controls.toss()
                .books()
                .payment(visit.field("paymentKey"))
                .filter(payment -> payment.kept() == visit.number("balance", 1, Long.MAX_VALUE))
                .orElseThrow(() -> new Refused(409, "balanceChanged"));
        try {
            controls.refundInConsole(charge.paymentKey(), visit.number("amount", 1, charge.kept()));
        } catch (Refusal refusal) {
            throw new Refused(409, "toss", refusal.code());
        }
    }
}
