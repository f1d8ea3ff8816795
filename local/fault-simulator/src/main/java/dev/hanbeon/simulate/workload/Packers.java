package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.node.ArrayNode;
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

/** Sends an order in several parcels. Just as one leaves, a colleague may pack, refund or cancel the same units. */
record Packers(World world, Injectors faults) implements Actor {
    private static final Fault SPLITS = Fault.habit("warehouse sends an order in several parcels", 0.5, 0.6);

    static final List<Fault> HABITS = List.of(SPLITS);

    @Override
    public void changed(Change change) {
        if (change.enters("order", "PAID")) {
            String orderId = change.after().subject();
            Dice dice = world.dice("packers " + orderId);
            if (faults.strikes(SPLITS, dice, orderId)) {
                world.scheduler().after(dice.upTo(Duration.ofMinutes(1)), () -> pack("/admin/orders/" + orderId, dice));
            }
        }
    }

    private void pack(String order, Dice dice) {
        SimulatedCaller packer = new SimulatedCaller(world, "warehouse");
        for (int round = dice.between(1, 3); round > 0; round--) {
            ApiExchange seen = packer.get(order);
            if (!seen.succeeded()) {
                return;
            }
            String key = order + "-parcel-" + round;
            int line = dice.between(0, seen.reply().path("items").size() - 1);
            int left = seen.reply()
                    .path("items")
                    .path(line)
                    .required("unshippedQuantity")
                    .asInt();
            ObjectNode parcel = Json.object().put("carrier", "Post").put("trackingNumber", "60" + round);
            if (dice.chance(0.85)) {
                parcel.set("items", units(line, dice.between(1, Math.max(1, left))));
            }
            if (dice.chance(0.6)) {
                world.scheduler()
                        .after(
                                dice.chance(0.6) ? dice.millis(0, 10) : dice.seconds(1, 30),
                                () -> interfere(order, key, parcel, line, dice));
            }
            ApiExchange sent = packer.persist(() -> packer.post(order + "/shipments", key, parcel));
            if (sent.succeeded() && dice.chance(0.2)) {
                packer.put(
                        order + "/shipments/" + sent.text("shipmentId"),
                        Json.object().put("trackingNumber", "70" + round));
            }
            world.scheduler().sleep(dice.upTo(Duration.ofMinutes(1)));
        }
    }

    private void interfere(String order, String key, ObjectNode parcel, int line, Dice dice) {
        SimulatedCaller colleague = SimulatedCaller.operator(world);
        ObjectNode signed =
                Json.object().put("actor", "desk").put("reason", "A complaint").put("restock", dice.chance(0.7));
        switch (dice.between(0, 4)) {
            case 0 -> colleague.post(order + "/shipments", key, parcel);
            case 1 -> colleague.post(order + "/shipments", key + "-again", parcel);
            case 2 -> colleague.post(order + "/cancel", signed);
            default -> {
                ArrayNode items = units(line, 1);
                if (dice.chance(0.6)) {
                    ((ObjectNode) items.get(0)).put("shipped", dice.chance(0.6));
                }
                signed.set("items", items);
                colleague.post(order + "/refunds", key + "-return", signed);
            }
        }
    }

    private static ArrayNode units(int line, int quantity) {
        return Json.object().arrayNode().add(Json.object().put("line", line).put("quantity", quantity));
    }
}
