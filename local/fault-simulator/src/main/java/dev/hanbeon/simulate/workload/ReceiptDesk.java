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
import dev.hanbeon.simulators.toss.CallListener;
import dev.hanbeon.simulators.toss.CallRecord;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.SimulatedCashReceipt;
import java.time.Duration;
import java.util.List;

/** Buyers ask for cash receipts, in Toss's window or afterwards, and an operator settles those that wait. */
record ReceiptDesk(World world, Injectors faults, Dice dice) implements Actor, CallListener {
    /** In a run that has it, more buyers pay by transfer. */
    static final Fault ASKS = Fault.habit("buyer asks for a cash receipt after paying", 0.4, 1);

    static final List<Fault> HABITS = List.of(ASKS);

    @Override
    public void setUp() {
        world.toss().onCall(this);
    }

    /** The choice in the window. It has dice of its own, so that a repeated confirm meets the same one. */
    @Override
    public void before(CallRecord call) {
        if (call.operation() == Operation.CONFIRM && faults.isOn(ASKS)) {
            Forms.atToss(world, String.valueOf(call.paymentKey()))
                    .ifPresent(payment -> world.toss()
                            .chooseCashReceipt(
                                    payment.paymentKey(),
                                    world.dice("receipt of " + payment.orderId())
                                            .chance(0.25)));
        }
    }

    @Override
    public void changed(Change change) {
        StoredRow row = change.after();
        boolean paid = change.enters("payment", "APPROVED");
        if (paid && (isCash(row) || dice.chance(0.03)) && faults.isOn(ASKS)) {
            ask(row.subject(), Duration.ofSeconds(20));
            if (faults.strikes(ASKS, dice, row.subject())) {
                ask(row.subject(), dice.pick(List.of(Duration.ofSeconds(20), Duration.ofMinutes(15))));
            }
        } else if (change.raises("sequence") && row.is("dispute") && faults.strikes(ASKS, dice, row.subject())) {
            ask(row.subject(), Duration.ofMinutes(5));
        } else if (change.enters("cash-receipt", "ISSUED") && dice.chance(0.5)) {
            refundPart(row.subject());
        }
    }

    @Override
    public void clearUp() {
        SimulatedCaller operator = SimulatedCaller.operator(world);
        for (StoredRow receipt : List.copyOf(world.tables().all("cash-receipt"))) {
            if (!receipt.isListedAs("NEEDS_OPERATOR")) {
                continue;
            }
            String path = "/admin/cash-receipts/" + receipt.subject();
            if (!receipt.has("request")) {
                JsonNode kept = operator.get("/admin/payments/" + receipt.subject())
                        .reply()
                        .at("/cashReceipt/keptAmount");
                operator.post(path + "/close", Forms.seen(world).put("amount", kept.asLong()));
            } else if (dice.chance(0.5)) {
                operator.post(path + "/retry", Forms.signed());
            } else {
                operator.post(
                        path + "/close",
                        inConsole(receipt.text("tossOrderId") + "-r" + receipt.number("request", "number")));
            }
        }
    }

    private ObjectNode inConsole(String reference) {
        List<SimulatedCashReceipt> shown = world.toss().books().cashReceipts().stream()
                .filter(one -> one.orderId().equals(reference))
                .toList();
        ObjectNode form = Forms.seen(world)
                .put(
                        "amount",
                        shown.stream()
                                .mapToLong(SimulatedCashReceipt::signedAmount)
                                .sum());
        return shown.isEmpty() ? form : form.put("receiptKey", shown.get(0).issueKey());
    }

    /** Most other refunds come too soon after the payment to meet a receipt. */
    private void refundPart(String orderId) {
        SimulatedCaller desk = new SimulatedCaller(world, "support desk");
        ObjectNode form = Forms.signed().put("amount", 300);
        desk.later(
                dice.upTo(Duration.ofMinutes(5)),
                3,
                () -> desk.post("/admin/orders/" + orderId + "/refunds", "after-receipt-" + orderId, form));
    }

    private boolean isCash(StoredRow payment) {
        return Forms.atToss(world, payment, payment.at("approval", "charge"))
                .filter(paid -> paid.card().earnsCashReceipt())
                .isPresent();
    }

    private void ask(String orderId, Duration within) {
        boolean byOperator = dice.chance(0.2);
        SimulatedCaller caller = byOperator
                ? SimulatedCaller.operator(world)
                : new SimulatedCaller(
                        world,
                        world.tables().one(orderId, "payment").orElseThrow().text("terms", "buyerId"));
        ObjectNode body = dice.chance(0.7)
                ? Json.object().put("type", "PERSONAL").put("identityNumber", "01073915528")
                : Json.object().put("type", "BUSINESS").put("identityNumber", "1234567891");
        String path = (byOperator ? "/admin" : "/v1") + "/payments/" + orderId + "/cash-receipt";
        caller.later(dice.upTo(within), 3, () -> caller.post(path, body));
    }
}
