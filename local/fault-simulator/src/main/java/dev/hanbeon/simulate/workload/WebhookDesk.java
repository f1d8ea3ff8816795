package dev.hanbeon.simulate.workload;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import java.time.Duration;

/** Whoever runs the shop's receivers. They ask for webhooks again at any moment, and for those that were given up. */
public final class WebhookDesk implements Actor {

    /** Only the seeds that have this habit deploy endpoints. */
    public static final Fault HAS_ENDPOINTS = Fault.habit("shop takes webhooks, and asks for some again", 0.25, 0.2);

    private static final Duration TIME_TO_NOTICE = Duration.ofHours(3);

    private final World world;
    private final Injectors faults;
    private final Dice dice;
    private final SimulatedCaller operator;

    WebhookDesk(World world, Injectors faults) {
        this.world = world;
        this.faults = faults;
        this.dice = world.dice("webhook desk");
        this.operator = SimulatedCaller.operator(world);
    }

    @Override
    public void changed(Change change) {
        StoredRow row = change.after();
        if (change.enters("webhook-delivery", "FAILED")) {
            world.scheduler().after(TIME_TO_NOTICE, () -> {
                // The sweeps that would have raised the alarm by now are skipped while nothing is due.
                Duration report = world.settings().sweepInterval().multipliedBy(3);
                world.sweepAllFor(report);
                world.scheduler().sleep(report);
                operator.persist(() -> resend(row));
            });
        } else if (change.inserts("webhook-delivery") && faults.strikes(HAS_ENDPOINTS, dice, "webhook desk")) {
            world.scheduler().after(dice.upTo(Duration.ofMinutes(5)), () -> {
                ApiExchange unused = dice.chance(0.8) ? resend(row) : resendSince(row.text("createdAt"));
            });
        }
    }

    private ApiExchange resend(StoredRow delivery) {
        return operator.post("/admin/webhook-deliveries/" + delivery.subject() + "/resend");
    }

    private ApiExchange resendSince(String time) {
        return operator.post(
                "/admin/webhook-deliveries/resend",
                Json.object()
                        .put("createdFrom", time)
                        .put("createdBefore", world.now().plus(World.MAX_SKEW).toString())
                        .put("actor", "operator")
                        .put("reason", "Restored a backup"));
    }
}
