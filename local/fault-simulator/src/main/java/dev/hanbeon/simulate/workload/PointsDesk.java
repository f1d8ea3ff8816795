package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import dev.hanbeon.simulate.faults.Injectors;
import java.time.Duration;
import java.util.List;

/** The shop's side of the wallet: it says what products are worth, grants and spends points, and assigns purchases. */
record PointsDesk(World world, Injectors faults, Dice dice, List<String> members) implements Actor {
    static final List<String> PRODUCTS = List.of("coins-100", "coins-7");
    /** On sale in the stores before the shop has said what it is worth. */
    static final String NEW_PRODUCT = "coins-new";

    private static final Fault MOVES_POINTS = Fault.habit("shop grants and spends points at once", 0.8, 1);
    private static final Fault ASSIGNS = Fault.habit("operator assigns an ownerless purchase", 0.7, 1);
    static final List<Fault> HABITS = List.of(MOVES_POINTS, ASSIGNS);

    @Override
    public void setUp() {
        price(PRODUCTS.get(0), 100);
        price(PRODUCTS.get(1), 7);
    }

    @Override
    public void start() {
        world.scheduler().after(dice.upTo(Duration.ofMinutes(20)), () -> price(NEW_PRODUCT, 33));
        for (String member : members) {
            Dice own = world.dice("points of " + member);
            for (int burst = 0; burst < 3; burst++) {
                if (faults.strikes(MOVES_POINTS, own, member)) {
                    movePoints(member, member + "-" + burst, own);
                }
            }
        }
    }

    @Override
    public void changed(Change change) {
        String purchaseId = change.after().subject();
        if (change.enters("purchase", "OWNERLESS") && faults.strikes(ASSIGNS, dice, purchaseId)) {
            for (int operators = dice.between(1, 2); operators > 0; operators--) {
                world.scheduler().after(dice.upTo(Duration.ofMinutes(10)), () -> assign(purchaseId));
            }
        }
    }

    private void price(String product, int points) {
        SimulatedCaller shop = new SimulatedCaller(world, "shop");
        shop.persist(() ->
                shop.put("/admin/wallet/products/" + product, Json.object().put("points", points)));
    }

    private void movePoints(String member, String occasion, Dice own) {
        Duration at = own.upTo(Duration.ofMinutes(5));
        for (int left = own.between(2, 4); left > 0; left--) {
            String key = occasion + "-" + left;
            String path = "/admin/wallets/" + member + (own.chance(0.35) ? "/grants" : "/spends");
            ObjectNode form = Json.object()
                    .put("points", own.pick(List.of(5, 60, 100)))
                    .put("actor", "shop")
                    .put("reason", key);
            for (int clicks = own.chance(0.2) ? 2 : 1; clicks > 0; clicks--) {
                SimulatedCaller shop = new SimulatedCaller(world, "shop-" + clicks);
                world.scheduler()
                        .after(at.plus(own.millis(0, 2)), () -> shop.persist(() -> shop.post(path, key, form)));
            }
        }
    }

    /** Most of these assignments turn out to be wrong, and are corrected. */
    private void assign(String purchaseId) {
        String member = dice.pick(members);
        SimulatedCaller operator = SimulatedCaller.operator(world);
        String path = "/admin/wallet/purchases/" + purchaseId;
        ObjectNode form = Json.object().put("actor", "operator").put("reason", "A complaint");
        if (dice.chance(0.3)) {
            operator.post(path + "/dismiss", form);
        }
        operator.post(path + "/assign", form.deepCopy().put("buyerId", member));
        if (dice.chance(0.8)) {
            world.scheduler().sleep(dice.upTo(Duration.ofMinutes(20)));
            ObjectNode correction = form.deepCopy()
                    .put("fromBuyerId", member)
                    .put("buyerId", members.get((members.indexOf(member) + 1) % members.size()));
            operator.persist(2, () -> operator.post(path + "/reassign", correction));
        }
    }
}
