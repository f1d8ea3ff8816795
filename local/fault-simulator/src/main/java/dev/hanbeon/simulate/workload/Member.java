package dev.hanbeon.simulate.workload;

import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Injectors;
import java.time.Duration;
import java.util.List;

/** Buys points in the app once or twice, often within moments of each other. */
record Member(World world, Injectors faults, String name, List<String> everyone) implements Actor {
    @Override
    public void start() {
        Dice dice = world.dice(name);
        SimulatedCaller app = new SimulatedCaller(world, name);
        for (int left = dice.between(1, 2); left > 0; left--) {
            String occasion = name + " purchase " + left;
            world.scheduler().after(dice.upTo(Duration.ofMinutes(4)), () -> {
                String token = app.persist(() -> app.get("/v1/wallet")).text("storeAccountToken");
                new InAppPurchase(this, world.dice(occasion), token).play();
            });
        }
    }
}
