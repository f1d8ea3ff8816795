package dev.hanbeon.simulate.workload;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.Objects;

/** Waits for the night's settlements, of which Toss gets some wrong, and then asks for them a second time. */
public final class Bookkeeper {
    private static final ZoneOffset KOREA = ZoneOffset.ofHours(9);

    /** A night costs more than the rest of a run, so few runs have one. */
    private static final double STAYS = 0.04;

    private Bookkeeper() {}

    /** Returns whether this run had a night. */
    public static boolean staysTheNight(World world) {
        Dice dice = world.dice("bookkeeper");
        if (!dice.chance(STAYS)) {
            return false;
        }
        LocalDate today = LocalDate.ofInstant(world.now(), KOREA);
        world.trace().note("phase", () -> "the night's settlements");
        world.toss().books().payments().stream()
                // Toss may settle the reversed deposit too, and either may then be taken for the charge's.
                .filter(payment -> payment.reversals().isEmpty())
                .map(SimulatedPayment::charge)
                .filter(Objects::nonNull)
                .filter(charge -> LocalDate.ofInstant(charge.at(), KOREA).equals(today) && dice.chance(0.2))
                .forEach(charge -> world.toss().misstateSettlement(charge.transactionKey(), charge.amount() / 2));
        world.scheduler()
                .sleep(Duration.between(
                        world.now(), today.plusDays(1).atTime(1, 25).toInstant(KOREA)));
        SimulatedCaller.operator(world)
                .post(
                        "/admin/comparisons/" + today + "/run",
                        Json.object().put("actor", "bookkeeper").put("reason", "Closing the day"));
        world.scheduler().sleep(Duration.ofMinutes(25));
        return true;
    }
}
