package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import dev.hanbeon.simulate.faults.TossFaults;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Closes a row at the first moment that is allowed: an approval as charged, whether it is or not, and a refund as failed. */
record HastyOperator(World world, Injectors faults, Dice dice, SimulatedCaller operator) implements Actor {
    private static final Fault MISREADS = Fault.habit("operator vouches for a charge, made or not", 0.5, 1);

    private static final Fault GIVES_UP = Fault.habit("operator gives up on a refund at once", 0.5, 1);

    static final List<Fault> HABITS = List.of(MISREADS, GIVES_UP);

    @Override
    public void changed(Change change) {
        StoredRow row = change.after();
        if (row.is("payment")
                && change.entersList("UNRESOLVED")
                && row.number("approval", "entry", "generation") <= 2
                && faults.strikes(MISREADS, dice, row.subject())) {
            world.scheduler().after(Duration.ZERO, () -> vouch(row));
        } else if (change.enters("refund", "UNRESOLVED")
                && (isImpatient() || (row.has("part") && faults.strikes(GIVES_UP, dice, row.subject())))) {
            world.scheduler().after(world.settings().margin().plusSeconds(15), () -> giveUp(row));
        } else if (row.is("recheck") && change.entersList("CONTRADICTED") && dice.chance(0.6)) {
            world.scheduler().after(dice.upTo(Duration.ofMinutes(5)), () -> writeOff(row));
        }
    }

    @Override
    public void clearUp() {
        List.copyOf(world.tables().all("recheck")).stream()
                .filter(recheck -> recheck.isListedAs("CONTRADICTED"))
                .forEach(this::writeOff);
    }

    /** The first try is too early, and is told when it would be safe. */
    private void vouch(StoredRow row) {
        JsonNode charge = row.at("approval", "charge");
        String path = "/admin/approvals/" + Forms.tossOrderId(row, charge) + "/close";
        long amount = charge.required("amount").asLong();
        for (int tries = 0; tries < 2; tries++) {
            SimulatedPayment payment = Forms.atToss(world, row, charge)
                    .filter(shown -> looksRight(shown, amount))
                    .orElse(null);
            if (payment == null) {
                return;
            }
            String transactionKey =
                    payment.charge() == null ? "misread" : payment.charge().transactionKey();
            ApiExchange closed = operator.post(path, Forms.found(world, transactionKey, world.now(), amount));
            if (!closed.reply().has("safeAt")) {
                return;
            }
            world.scheduler().sleep(Duration.between(world.now(), Instant.parse(closed.text("safeAt"))));
        }
    }

    /** A cancel that Toss sits on beyond the margin may then meet a refund that is withdrawn or paid by hand. */
    private void giveUp(StoredRow refund) {
        boolean untouched = world.tables().about(refund.subject(), "refund").contains(refund);
        SimulatedPayment payment =
                Forms.atToss(world, refund.text("charge", "paymentKey")).orElseThrow();
        if (!(untouched || isImpatient())
                || payment.cancels().stream().anyMatch(cancel -> cancel.reason().contains(refund.text("refundId")))) {
            return;
        }
        String path = Forms.pathOf(refund);
        if (!operator.post(path + "/close", Forms.seen(world).put("outcome", "FAILED"))
                .succeeded()) {
            return;
        }
        if (isImpatient() && (!refund.has("part") || dice.chance(0.3))) {
            operator.persist(10, () -> operator.post(path + "/paid-another-way", Forms.seen(world)));
        } else {
            operator.persist(2, () -> operator.post(path + "/withdraw", Forms.signed()));
        }
    }

    private boolean isImpatient() {
        return faults.isOn(TossFaults.SITS_ON_A_CANCEL);
    }

    /** The operator checks the amount of a payment in won, and overlooks the currency of a charge in another. */
    private static boolean looksRight(SimulatedPayment payment, long amount) {
        return (payment.isInWon() ? payment.amount() == amount : payment.charge() != null)
                && payment.card().kind() != Card.Kind.VIRTUAL_ACCOUNT;
    }

    private void writeOff(StoredRow recheck) {
        operator.post("/admin/rechecks/" + Forms.tossOrderId(recheck, recheck.at()) + "/dismiss", Forms.seen(world));
    }
}
