package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import dev.hanbeon.simulators.toss.RefundAccounts;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import dev.hanbeon.simulators.toss.SimulatedPayment.Cancel;
import dev.hanbeon.simulators.toss.SimulatedPayment.CancelStatus;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The way back of a deposit: buyers give accounts, banks take refunds or turn them away, and an operator follows up. */
final class RefundBanks implements Actor {
    private static final Fault MISTYPES = Fault.habit("buyer gives a wrong refund account", 0.6, 1);
    private static final Fault IGNORES = Fault.habit("buyer gives no refund account", 0.4, 0.6);
    private static final Fault BOUNCES = Fault.habit("bank turns a refund away", 0.6, 1);
    private static final Fault DAWDLES = Fault.habit("bank sits on a refund", 0.4, 0.6);
    static final List<Fault> HABITS = List.of(MISTYPES, IGNORES, BOUNCES, DAWDLES);

    private static final List<String> WRONG =
            List.of(RefundAccounts.NO_SUCH_NUMBER, RefundAccounts.ANOTHER_HOLDER, RefundAccounts.CLOSED);

    /** After this many requests a buyer gets it right, and a bank takes it. */
    private static final int TRIES = 3;

    private final World world;
    private final Injectors faults;
    private final Dice dice;
    private final SimulatedCaller operator;
    private final Set<String> seen = new HashSet<>();
    private int accounts;

    RefundBanks(World world, Injectors faults) {
        this.world = world;
        this.faults = faults;
        this.dice = world.dice("refund banks");
        this.operator = SimulatedCaller.operator(world);
    }

    @Override
    public void setUp() {
        world.toss().onStatusChange(change -> notice(change.payment()));
    }

    @Override
    public void changed(Change change) {
        StoredRow row = change.after();
        if (row.is("order")
                && change.raises("refundWait", "request")
                && !faults.strikes(IGNORES, dice, row.subject())) {
            boolean wrong =
                    row.number("refundWait", "request") < TRIES && faults.strikes(MISTYPES, dice, row.subject());
            give(row, wrong ? dice.pick(WRONG) : "11022");
            if (wrong && dice.chance(0.3)) {
                give(row, "11022");
            }
        } else if (change.enters("order", "CANCELLED")
                && !world.tables().about(row.subject(), "transfers").isEmpty()
                && dice.chance(0.3)) {
            give(row, "11022");
        } else if (change.enters("refund", "IN_TRANSIT") && change.was("FAILED")) {
            String paymentKey = row.text("charge", "paymentKey");
            world.scheduler().after(dice.seconds(0, 300), () -> resend(paymentKey));
        } else if (change.enters("refund", "SUCCEEDED") && row.text("origin").equals("ORPHAN")) {
            Forms.atToss(world, row.text("charge", "paymentKey"))
                    .filter(payment -> payment.isDeposited()
                            && first(payment, CancelStatus.IN_PROGRESS).isPresent())
                    .ifPresent(payment -> answerLater(payment.paymentKey()));
        }
    }

    @Override
    public void clearUp() {
        for (StoredRow refund : List.copyOf(world.tables().all("refund"))) {
            if (refund.status().equals("IN_TRANSIT")) {
                followUp(refund);
            } else if (refund.status().equals("NEEDS_ACCOUNT") && dice.chance(0.3)) {
                operator.post(Forms.pathOf(refund) + "/close", Forms.seen(world).put("outcome", "FAILED"));
            } else if (refund.status().equals("NEEDS_ACCOUNT")) {
                operator.put("/admin/payments/" + refund.subject() + "/refund-account", account("11022"));
            }
        }
    }

    private void notice(SimulatedPayment payment) {
        if (payment.status() == SimulatedPayment.Status.WAITING_FOR_DEPOSIT
                && seen.add(payment.paymentKey())
                && dice.chance(0.3)) {
            JsonNode entered = account(faults.strikes(MISTYPES, dice, payment.orderId()) ? dice.pick(WRONG) : "11022");
            world.toss()
                    .enterRefundAccount(
                            payment.paymentKey(),
                            "88",
                            entered.path("accountNumber").asText(),
                            entered.path("holderName").asText());
        }
        for (Cancel cancel : payment.cancels()) {
            if (payment.isDeposited()
                    && seen.add(cancel.transactionKey())
                    && (cancel.fromConsole()
                            || !faults.strikes(DAWDLES, dice, payment.orderId())
                            || wasPaidByHand(payment))) {
                answerLater(payment.paymentKey());
            }
        }
    }

    private void give(StoredRow order, String start) {
        SimulatedCaller buyer = new SimulatedCaller(world, order.text("purchase", "buyerId"));
        JsonNode account = account(start);
        buyer.later(dice.seconds(0, dice.pick(List.of(2, 240))), 3, () -> {
            buyer.get("/v1/orders/" + order.subject());
            return buyer.put("/v1/payments/" + order.subject() + "/refund-account", account);
        });
    }

    /** Each is unlike any other text in the run, so that the judge can look for it. */
    private JsonNode account(String start) {
        accounts++;
        return Json.object()
                .put("bank", "88")
                .put("accountNumber", start + (70_700_000 + accounts))
                .put("holderName", "예금주" + accounts + "호");
    }

    /** An orphan whose refund has ended. The operator follows up only what is in the ledger, so its bank answers unasked. */
    private boolean wasPaidByHand(SimulatedPayment payment) {
        return world.tables().all("refund").stream()
                .anyMatch(refund -> refund.status().equals("SUCCEEDED")
                        && refund.text("origin").equals("ORPHAN")
                        && refund.text("charge", "paymentKey").equals(payment.paymentKey()));
    }

    private void answerLater(String paymentKey) {
        world.scheduler().after(dice.seconds(1, 1200), () -> answer(paymentKey));
    }

    private void answer(String paymentKey) {
        SimulatedPayment payment = Forms.atToss(world, paymentKey).orElseThrow();
        first(payment, CancelStatus.IN_PROGRESS).ifPresent(cancel -> {
            boolean bounces = !cancel.fromConsole()
                    && !wasPaidByHand(payment)
                    && payment.cancels().size() < TRIES
                    && faults.strikes(BOUNCES, dice, payment.orderId())
                    && seen.add("bounced " + cancel.transactionKey());
            world.trace().note("bank", () -> (bounces ? "turns away" : "takes") + " a refund of " + payment.orderId());
            world.toss().endBankRefund(paymentKey, !bounces);
        });
    }

    /** An operator who retries a refund that has bounced has asked Toss's support to send it again. */
    private void resend(String paymentKey) {
        if (first(Forms.atToss(world, paymentKey).orElseThrow(), CancelStatus.BOUNCED)
                .isPresent()) {
            world.trace().note("toss", () -> "sends a refund again");
            world.toss().resendBankRefund(paymentKey);
            answerLater(paymentKey);
        }
    }

    /** The operator asks Toss's support what became of the transfer. */
    private void followUp(StoredRow refund) {
        SimulatedPayment payment =
                Forms.atToss(world, refund.text("charge", "paymentKey")).orElseThrow();
        List<String> keys = world.tables().about(refund.subject(), "money").stream()
                .filter(entry -> entry.optional("transit").asText("").equals("UNDER_WAY")
                        && entry.at("refundId").equals(refund.at("refundId")))
                .map(entry -> entry.text("transactionKey"))
                .toList();
        String path = Forms.pathOf(refund);
        payment.cancels().stream()
                .filter(cancel -> keys.contains(cancel.transactionKey()))
                .forEach(cancel -> {
                    switch (cancel.status()) {
                        case IN_PROGRESS -> answer(payment.paymentKey());
                        case DONE ->
                            operator.post(
                                    path + "/close",
                                    Forms.found(world, cancel.transactionKey(), cancel.at(), cancel.amount()));
                        case BOUNCED ->
                            operator.post(path + "/close", Forms.seen(world).put("outcome", "FAILED"));
                        case ABORTED -> operator.post(path + "/lookup", Forms.signed());
                    }
                });
    }

    private static Optional<Cancel> first(SimulatedPayment payment, CancelStatus status) {
        return payment.cancels().stream()
                .filter(cancel -> cancel.status() == status)
                .findFirst();
    }
}
