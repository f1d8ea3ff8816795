package dev.hanbeon.simulate.workload;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import dev.hanbeon.simulators.toss.CallListener;
import dev.hanbeon.simulators.toss.CallRecord;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.time.Duration;
import java.util.List;

/** What happens behind Toss: refunds are refused, and foreign wallets take their time. */
record Banks(World world, Injectors faults, Dice dice) implements Actor, CallListener {
    private static final Fault REFUSES_REFUNDS = Fault.habit("card company refuses a refund", 0.25, 0.6);
    /** Toss's console then refunds a part, and an operator pays the rest. */
    static final Fault REFUSES_FOREIGN = Fault.habit("card company refuses to refund another currency", 0.5, 1);

    static final List<Fault> HABITS = List.of(REFUSES_REFUNDS, REFUSES_FOREIGN);

    /** Two that Toss documents as final, and one that it has never listed. */
    private static final List<String> REFUSALS = List.of("EXCEED_MAX_REFUND_DUE", "REFUND_REJECTED", "NEW_REFUND_RULE");

    @Override
    public void setUp() {
        world.toss().onCall(this);
    }

    @Override
    public void after(CallRecord call) {
        if (!call.acted()) {
            return;
        }
        String key = requireNonNull(call.paymentKey());
        SimulatedPayment payment = Forms.atToss(world, key).orElseThrow();
        if (call.operation() == Operation.CANCEL) {
            if (payment.card().kind() == Card.Kind.FOREIGN_WALLET) {
                finishCancel(world, dice, payment);
            }
        } else if (payment.charge() != null && refusesRefunds(payment)) {
            world.toss().refuseCancels(key, dice.pick(REFUSALS));
        }
    }

    private boolean refusesRefunds(SimulatedPayment payment) {
        return faults.strikes(REFUSES_REFUNDS, dice, payment.orderId())
                || (!payment.isInWon() && faults.strikes(REFUSES_FOREIGN, dice, payment.orderId()));
    }

    /** A foreign wallet takes its time over a cancel, and may turn it down. */
    static void finishCancel(World world, Dice dice, SimulatedPayment payment) {
        SimulatedPayment.CancelStatus end =
                dice.chance(0.65) ? SimulatedPayment.CancelStatus.DONE : SimulatedPayment.CancelStatus.ABORTED;
        later(
                world,
                dice.upTo(Duration.ofMinutes(20)),
                "ends a cancel of " + payment.orderId() + " as " + end,
                () -> world.toss().finishCancel(payment.paymentKey(), end));
    }

    private static void later(World world, Duration delay, String what, Runnable action) {
        world.scheduler().after(delay, () -> {
            world.trace().note("bank", () -> what);
            action.run();
        });
    }
}
