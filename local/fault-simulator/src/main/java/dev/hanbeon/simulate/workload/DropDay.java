package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import java.time.Duration;
import java.time.Instant;

/** A few units of one more product go on sale for a while. The run's usual buyers rush at them, in several tabs each. */
public final class DropDay implements Actor {
    public static final Fault HELD = Fault.habit("shop holds a drop", 0.15, 1);

    private static final String SKU = "sneakers";
    private static final String PRODUCT = "/admin/products/" + SKU;
    private static final Duration UNTIL_IT_OPENS = Duration.ofSeconds(30);
    private static final Duration OPEN_FOR = Duration.ofMinutes(8);
    private static final int FANS = 4;

    private final World world;
    private final Injectors faults;
    private final SimulatedCaller server;
    private final Dice dice;

    DropDay(World world, Injectors faults) {
        this.world = world;
        this.faults = faults;
        this.server = new SimulatedCaller(world, "shop");
        this.dice = world.dice("drop");
    }

    @Override
    public void setUp() {
        Instant opens = world.now().plus(UNTIL_IT_OPENS);
        Shop.expect(server.put(
                PRODUCT,
                product()
                        .put("maxPerBuyer", dice.between(1, 3))
                        .put("saleStartsAt", opens.toString())
                        .put("saleEndsAt", opens.plus(OPEN_FOR).toString())));
    }

    @Override
    public void start() {
        // Both meet the faults, and either may reach Inventory first.
        server.later(
                dice.millis(0, 2000), 1000, () -> server.put(PRODUCT, product().put("drop", true)));
        deliver("first", dice.millis(0, 2000));
        if (dice.chance(0.4)) {
            deliver("second", dice.upTo(OPEN_FOR));
        }
        if (dice.chance(0.4)) {
            ObjectNode edit = dice.chance(0.7) ? product().put("maxPerBuyer", dice.between(1, 3)) : product();
            if (dice.chance(0.3)) {
                edit.putArray("remove").add("saleEndsAt");
            }
            server.later(dice.upTo(OPEN_FOR), 3, () -> server.put(PRODUCT, edit));
        }
        for (int fan = 1; fan <= FANS; fan++) {
            SimulatedCaller buyer = new SimulatedCaller(world, "buyer-" + dice.between(1, Shopper.BUYERS));
            String name = "fan-" + fan;
            Duration arrives = UNTIL_IT_OPENS.plus(dice.millis(-1000, 6000));
            world.scheduler().after(arrives, () -> order(buyer, name + "-first"));
            world.scheduler().after(arrives.plus(dice.millis(0, 10)), () -> order(buyer, name + "-tab"));
            world.scheduler().after(arrives.plus(dice.seconds(1, 600)), () -> order(buyer, name + "-later"));
        }
    }

    private void deliver(String name, Duration delay) {
        ObjectNode units = Json.object().put("delta", dice.between(1, 6));
        server.later(delay, 1000, () -> server.post("/admin/stock/" + SKU + "/adjustments", "drop-" + name, units));
    }

    private void order(SimulatedCaller buyer, String key) {
        Dice own = world.dice(key);
        if (own.chance(0.3)) {
            buyer.get("/v1/products/" + SKU);
        }
        ObjectNode cart = Json.object();
        cart.putArray("items").addObject().put("sku", SKU).put("quantity", own.chance(0.2) ? 2 : 1);
        ApiExchange placed = buyer.persist(4, () -> buyer.post("/v1/orders", key, cart));
        if (!placed.succeeded()) {
            return;
        }
        String orderId = placed.text("orderId");
        if (own.chance(0.3)) {
            buyer.later(own.upTo(OPEN_FOR), 3, () -> buyer.post("/v1/orders/" + orderId + "/cancel"));
        }
        if (own.chance(0.5)) {
            new Checkout(faults, buyer, own, orderId, () -> {}).pay();
        }
    }

    private static ObjectNode product() {
        return Json.object().put("name", SKU).put("price", 19_900);
    }
}
