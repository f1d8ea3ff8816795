package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;

/** The shop's stock: it opens with some units, and adjusts and counts them while they sell. */
record Stockroom(World world, Injectors faults, Dice dice, Shop shop) implements Actor {
    private static final Fault COUNTS = Fault.habit("shop counts its stock during a sale", 0.4, 0.3);

    static final List<Fault> HABITS = List.of(COUNTS);

    @Override
    public void setUp() {
        for (String sku : shop.newSkus()) {
            ObjectNode delivery = Json.object().put("delta", dice.chance(0.3) ? dice.between(1, 8) : 90);
            Shop.expect(new SimulatedCaller(world, "shop")
                    .post(pathOf(sku) + "/adjustments", "opening-" + shop.skus().indexOf(sku), delivery));
        }
    }

    @Override
    public void start() {
        String path = pathOf(dice.pick(shop.skus())) + "/adjustments";
        ObjectNode change = Json.object().put("delta", dice.pick(List.of(-2, 3, 5)));
        Duration delay = dice.upTo(shop.rush().multipliedBy(2));
        world.scheduler().after(delay, () -> fromTwoRoles(role -> role.post(path, "recount", change)));
    }

    /** A new order is the moment at which a count races its reservation, and a parcel the one for its deduction. */
    @Override
    public void changed(Change change) {
        String orderId = change.after().subject();
        if (change.inserts("order") && faults.strikes(COUNTS, dice, orderId)) {
            world.scheduler()
                    .after(dice.millis(0, 20), () -> count(pathOf(dice.pick(shop.skus())), "count-" + orderId));
        }
        if (change.inserts("deduction") && faults.strikes(COUNTS, dice, orderId)) {
            String sku = change.after()
                    .at("request", "items")
                    .path(0)
                    .required("sku")
                    .asText();
            world.scheduler()
                    .after(
                            dice.chance(0.5) ? Duration.ZERO : dice.seconds(1, 50),
                            () -> count(pathOf(sku), "shelves-" + orderId));
        }
    }

    private void count(String path, String occasion) {
        SimulatedCaller counter = new SimulatedCaller(world, "shop");
        ApiExchange seen = counter.get(path);
        if (!seen.succeeded()) {
            return;
        }
        boolean shelves = seen.reply().has("onHand") && world.dice(occasion).chance(0.5);
        long shown = seen.reply().required(shelves ? "onHand" : "available").asLong();
        ObjectNode form = Json.object()
                .put(shelves ? "onHand" : "available", Math.max(0, shown + dice.between(-1, 3)))
                .put(shelves ? "expectedOnHand" : "expectedAvailable", shown)
                .put("reason", occasion);
        world.scheduler().sleep(dice.upTo(Duration.ofSeconds(2)));
        if (dice.chance(0.3)) {
            counter.put(path, form);
        } else {
            fromTwoRoles(role -> role.put(path, occasion, form));
        }
    }

    private void fromTwoRoles(Function<SimulatedCaller, ApiExchange> request) {
        SimulatedCaller server = new SimulatedCaller(world, "shop");
        if (dice.chance(0.4)) {
            server.later(dice.upTo(Duration.ofSeconds(30)), 1, () -> request.apply(SimulatedCaller.operator(world)));
        }
        server.persist(() -> request.apply(server));
    }

    private String pathOf(String sku) {
        return "/admin/stock/" + Spelling.inPath(sku, dice);
    }
}
