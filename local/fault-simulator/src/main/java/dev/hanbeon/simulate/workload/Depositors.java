package dev.hanbeon.simulate.workload;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import dev.hanbeon.simulators.toss.CallListener;
import dev.hanbeon.simulators.toss.CallRecord;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Buyers pay into virtual accounts early, at the last moment or never, and their banks take deposits back. */
public record Depositors(World world, Injectors faults, Dice dice) implements Actor, CallListener {
    public static final Fault OFFERED = Fault.longHabit("shop offers virtual accounts", 0.2, Duration.ofMinutes(75));

    private static final Fault REVERSES = Fault.habit("bank takes a deposit back", 0.7, 1);
    static final List<Fault> HABITS = List.of(OFFERED, REVERSES);

    @Override
    public void setUp() {
        faults.shapesRun(OFFERED);
        world.toss().onCall(this);
    }

    @Override
    public void after(CallRecord call) {
        if (!call.acted() || call.operation() != Operation.CONFIRM) {
            return;
        }
        SimulatedPayment payment =
                Forms.atToss(world, requireNonNull(call.paymentKey())).orElseThrow();
        if (!payment.takesDeposit(world.now())) {
            return;
        }
        if (!faults.isOn(OFFERED)) {
            if (dice.chance(0.4)) {
                later(dice.upTo(Duration.ofMinutes(2)), payment, this::deposit);
            }
        } else if (dice.chance(0.55)) {
            later(dice.seconds(0, 600), payment, this::deposit);
        } else if (dice.chance(0.45)) {
            Instant due = Collections.min(List.of(
                    requireNonNull(payment.account()).dueAt(),
                    world.now().plus(world.settings().depositWindow())));
            later(
                    Duration.between(world.now(), due)
                            .plus(dice.chance(0.6) ? dice.millis(-2000, 0) : dice.seconds(0, 75)),
                    payment,
                    this::deposit);
        } else if (dice.chance(0.2)) {
            later(dice.seconds(0, 1800), payment, this::closeInConsole);
        }
    }

    /** The worst moment to pay is between the lookup that shows an account empty and the call that closes it. */
    @Override
    public void sent(Invocation by, Transport.Call call) {
        if (faults.isOn(OFFERED)
                && call.headers().getOrDefault("Idempotency-Key", "").startsWith("void-")
                && dice.chance(0.3)) {
            world.toss().books().payments().stream()
                    .filter(payment -> call.uri().getPath().contains(payment.paymentKey()))
                    .forEach(payment -> later(Duration.ZERO, payment, this::deposit));
        }
    }

    private void deposit(SimulatedPayment payment) {
        if (!payment.takesDeposit(world.now())) {
            return;
        }
        world.trace().note("bank", () -> "pays into " + payment.orderId());
        world.toss().deposit(payment.paymentKey());
        if (faults.isOn(OFFERED)
                && payment.isInWon()
                && payment.reversals().size() < 2
                && faults.strikes(REVERSES, dice, payment.orderId())) {
            later(dice.chance(0.5) ? dice.seconds(1, 150) : dice.seconds(280, 1500), payment, this::reverse);
        }
    }

    /** A bank does not take back money whose refund has begun. */
    private void reverse(SimulatedPayment payment) {
        String orderId = payment.orderId().substring(0, payment.orderId().lastIndexOf('_'));
        if (payment.cancels().isEmpty()
                && world.tables().about(orderId, "refund").isEmpty()) {
            world.trace().note("bank", () -> "takes back the deposit of " + payment.orderId());
            world.toss().reverseDeposit(payment.paymentKey());
            if (dice.chance(0.5)) {
                later(dice.upTo(Duration.ofMinutes(10)), payment, this::deposit);
            }
        }
    }

    private void closeInConsole(SimulatedPayment payment) {
        if (payment.takesDeposit(world.now()) && payment.reversals().isEmpty()) {
            world.trace().note("console", () -> "closes the account of " + payment.orderId());
            world.toss().consoleCancel(payment.paymentKey(), payment.amount());
        }
    }

    /** The action gets the payment as it stands by then. */
    private void later(Duration delay, SimulatedPayment payment, Consumer<SimulatedPayment> action) {
        world.scheduler()
                .after(
                        delay.isNegative() ? Duration.ZERO : delay,
                        () -> action.accept(
                                Forms.atToss(world, payment.paymentKey()).orElseThrow()));
    }
}
