package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Client;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.Exchange;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.Witness;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Misreads Toss's console, and closes an approval as charged that is not. Later accepts that the money is missing. */
record HastyOperator(World world, Injectors faults, Dice dice) implements Actor, Witness {
    private static final Fault MISREADS = Fault.habit("operator vouches for a charge that Toss lacks", 0.3, 1);

    static final List<Fault> HABITS = List.of(MISREADS);

    HastyOperator(World world, Injectors faults) {
        this(world, faults, world.dice("hasty operator"));
    }

    @Override
    public void setUp() {
        world.watch(this);
    }

    @Override
    public void changed(Change change) {
        StoredRow row = change.after();
        if (row.is("payment")
                && change.entersList("UNRESOLVED")
                && row.number("approval", "entry", "generation") <= 2
                && faults.strikes(MISREADS, dice, row.subject())) {
            world.scheduler().after(Duration.ZERO, () -> vouch(row));
        } else if (row.is("recheck") && change.entersList("CONTRADICTED") && dice.chance(0.3)) {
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
    private void vouch(StoredRow payment) {
        JsonNode charge = payment.at("approval", "charge");
        String tossOrderId = Forms.tossOrderId(payment, charge);
        for (int tries = 0; tries < 2 && isUncharged(tossOrderId, charge); tries++) {
            Exchange closed = Client.operator(world)
                    .post(
                            "/admin/approvals/" + tossOrderId + "/close",
                            Forms.found(
                                    world,
                                    "misread",
                                    world.now(),
                                    charge.path("amount").asLong()));
            if (!closed.reply().has("safeAt")) {
                return;
            }
            world.scheduler().sleep(Duration.between(world.now(), Instant.parse(closed.text("safeAt"))));
        }
    }

    private boolean isUncharged(String tossOrderId, JsonNode charge) {
        return world.toss()
                .books()
                .payment(charge.path("paymentKey").asText())
                .filter(payment -> payment.orderId().equals(tossOrderId)
                        && payment.isInWon()
                        && payment.amount() == charge.path("amount").asLong()
                        && payment.approvalKey() == null)
                .isPresent();
    }

    private void writeOff(StoredRow recheck) {
        Client.operator(world)
                .post("/admin/rechecks/" + Forms.tossOrderId(recheck, recheck.at()) + "/dismiss", Forms.seen(world));
    }
}
