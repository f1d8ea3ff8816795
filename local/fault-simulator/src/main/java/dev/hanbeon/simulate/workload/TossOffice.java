package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import dev.hanbeon.simulators.toss.StatusChange;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** What reaches us from Toss unasked: refunds that someone makes in its console, and webhooks, true or not. */
final class TossOffice implements Actor {
    private static final Fault CONSOLE_REFUND = Fault.habit("refund made in Toss's console", 0.3, 0.4);
    private static final Fault STEPS_IN = Fault.habit("colleague steps in from Toss's console", 0.5, 1);
    private static final Fault LOST = Fault.habit("webhook lost", 0.3, 0.8);
    private static final Fault REPEATED = Fault.habit("webhook repeated late", 0.2, 0.4);
    private static final Fault FORGED = Fault.habit("webhook forged", 0.2, 0.4);
    private static final Fault CRUMBS = Fault.habit("two dozen refunds made in Toss's console", 0.06, 0.3);
    static final List<Fault> HABITS = List.of(CONSOLE_REFUND, STEPS_IN, CRUMBS, LOST, REPEATED, FORGED);

    /** The first try and Toss's seven retries. */
    private static final int TRIES = 8;

    private static final ZoneOffset KOREA = ZoneOffset.ofHours(9);

    private final World world;
    private final Injectors faults;
    private final Dice dice;
    private final SimulatedCaller client;
    private final Set<String> toLookUp = new LinkedHashSet<>();
    private boolean waitsForTheComparison;

    TossOffice(World world, Injectors faults) {
        this.world = world;
        this.faults = faults;
        this.dice = world.dice("toss office");
        this.client = new SimulatedCaller(world, "toss");
        this.waitsForTheComparison = dice.chance(0.1);
    }

    @Override
    public void setUp() {
        world.toss().onStatusChange(this::announce);
    }

    /** A refund that has failed is what most often sends someone to the console. */
    @Override
    public void changed(Change change) {
        if (change.enters("order", "CANCELLED")) {
            raceTheCancellation(change.after().subject());
        }
        if (change.enters("payment", "APPROVED")
                && faults.strikes(CRUMBS, dice, change.after().subject())) {
            String paymentKey = change.after().text("approval", "charge", "paymentKey");
            world.scheduler()
                    .after(
                            dice.upTo(Duration.ofMinutes(1)),
                            () -> IntStream.range(0, 24).forEach(unused -> refundInConsole(paymentKey, List.of(10L))));
        }
        StoredRow refund = change.after();
        if (change.enters("refund", "FAILED")
                && (faults.strikes(STEPS_IN, dice, refund.subject())
                        || (refund.has("charge", "currency") && faults.isOn(Banks.REFUSES_FOREIGN)))) {
            List<Long> amounts = List.of(300L, refund.number("result", "amount"));
            refundAfter(dice.seconds(0, 120), refund.text("charge", "paymentKey"), amounts);
        }
    }

    /** A refund whose webhook was lost comes to light at night, or when someone has its payment looked up. */
    @Override
    public void clearUp() {
        if (toLookUp.isEmpty()) {
            return;
        }
        if (waitsForTheComparison) {
            waitsForTheComparison = false;
            Instant night = LocalDate.ofInstant(world.now(), KOREA)
                    .plusDays(1)
                    .atTime(3, 0)
                    .toInstant(KOREA);
            world.scheduler().sleep(Duration.between(world.now(), night));
            return;
        }
        ObjectNode form = Json.object().put("actor", "operator").put("reason", "Toss shows a refund");
        for (String tossOrderId : List.copyOf(toLookUp)) {
            SimulatedCaller.operator(world).post("/admin/approvals/" + tossOrderId + "/lookup", form);
        }
    }

    /** The refund of a deposit in another currency shows only once the bank has taken it, which changes no status. */
    @Override
    public void moneyMoved(SimulatedPayment payment) {
        if (!payment.isInWon()) {
            noteRefundAfterAnOperator(payment);
        }
    }

    private void noteRefundAfterAnOperator(SimulatedPayment payment) {
        if (payment.refunded() > 0 && wasHandledByAnOperator(payment)) {
            toLookUp.add(payment.orderId());
        }
    }

    private void announce(StatusChange change) {
        SimulatedPayment payment = change.payment();
        noteRefundAfterAnOperator(payment);
        JsonNode webhook = Json.tree(change.webhookBody());
        if (!faults.strikes(LOST, dice, payment.orderId())) {
            String flat = change.depositCallbackBody();
            deliver(flat != null && dice.chance(0.5) ? Json.tree(flat) : webhook, Duration.ofSeconds(20));
        }
        if (faults.strikes(REPEATED, dice, payment.orderId())) {
            deliver(webhook, Duration.ofMinutes(20));
        }
        if (faults.strikes(FORGED, dice, payment.orderId())) {
            ObjectNode lie = webhook.deepCopy();
            lie.withObjectProperty("data")
                    .put("status", dice.pick(List.of("DONE", "CANCELED", "ABORTED")))
                    .put("balanceAmount", 0);
            deliver(lie, Duration.ofMinutes(2));
        }
        if (payment.status() == SimulatedPayment.Status.DONE
                && faults.strikes(CONSOLE_REFUND, dice, payment.orderId())) {
            List<Long> amounts = List.of(payment.amount(), payment.amount() / 2 + 1);
            refundAfter(dice.upTo(Duration.ofMinutes(5)), payment.paymentKey(), amounts);
        }
    }

    /** A wallet's cancel that is under way hides part of the balance from the refund of the rest, and may then fail. */
    private void raceTheCancellation(String orderId) {
        world.tables()
                .one(orderId, "payment")
                .flatMap(row -> Forms.atToss(
                        world, row.optional("approval", "charge", "paymentKey").asText("")))
                .filter(payment ->
                        payment.card().kind() == Card.Kind.FOREIGN_WALLET && faults.strikes(STEPS_IN, dice, orderId))
                .ifPresent(payment -> refundAfter(Duration.ZERO, payment.paymentKey(), List.of(300L)));
    }

    private boolean wasHandledByAnOperator(SimulatedPayment payment) {
        return world.tables().all("admin-action").stream()
                .anyMatch(action -> payment.orderId().startsWith(action.subject()));
    }

    private void deliver(JsonNode webhook, Duration within) {
        client.later(dice.upTo(within), TRIES, () -> client.post("/webhooks/toss", webhook));
    }

    private void refundAfter(Duration delay, String paymentKey, List<Long> amounts) {
        world.scheduler().after(delay, () -> refundInConsole(paymentKey, amounts));
    }

    private void refundInConsole(String paymentKey, List<Long> amounts) {
        SimulatedPayment payment = world.toss().books().payment(paymentKey).orElseThrow();
        if (payment.kept() == 0
                || payment.cancels().stream()
                        .anyMatch(cancel -> cancel.status() == SimulatedPayment.CancelStatus.BOUNCED
                                || cancel.status() == SimulatedPayment.CancelStatus.IN_PROGRESS)) {
            return;
        }
        long amount = payment.isPartialCancelable()
                ? Math.min(payment.kept(), Math.max(1, dice.pick(amounts)))
                : payment.kept();
        world.trace().note("console", () -> "refunds " + amount + " of " + payment.orderId());
        toLookUp.add(payment.orderId());
        world.toss().consoleCancel(paymentKey, amount);
        if (payment.card().kind() == Card.Kind.FOREIGN_WALLET) {
            Banks.finishCancel(world, dice, payment);
        }
    }
}
