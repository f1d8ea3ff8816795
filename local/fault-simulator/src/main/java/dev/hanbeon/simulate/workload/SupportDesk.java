package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.JsonNode;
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
import dev.hanbeon.simulate.faults.TossFaults;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;

/** Refunds parts of paid orders and takes items back. Agents may act at once, and ask for more than is left. */
record SupportDesk(World world, Injectors faults, Dice dice) implements Actor {
    private static final Fault REFUNDS_PART = Fault.habit("support desk refunds part of an order", 0.5, 0.6);
    private static final Fault UNIT_BY_UNIT = Fault.habit("buyer returns an order unit by unit", 0.3, 0.25);
    private static final Fault CARD_THEN_POINTS =
            Fault.habit("support desk refunds the card, and later the points", 0.5, 0.6);
    private static final Fault BURST = Fault.habit("support desk asks for five refunds at once", 0.2, 0.2);

    static final List<Fault> HABITS = List.of(REFUNDS_PART, UNIT_BY_UNIT, BURST, CARD_THEN_POINTS);

    @Override
    public void changed(Change change) {
        String orderId = change.after().subject();
        if (change.enters("order-refund", "WITHDRAWN") && dice.chance(0.5)) {
            later(() -> complain(orderId, "after-" + change.after().text("refundId")));
        }
        if (change.enters("order-refund", "WITHDRAWN") && faults.isOn(TossFaults.SITS_ON_A_CANCEL)) {
            // Its worker may be the first to see that the withdrawn refund went through.
            world.scheduler().after(Duration.ofMinutes(15), () -> submit(orderId, "anew", signed().put("amount", 100)));
        }
        if (!change.enters("order", "PAID")) {
            return;
        }
        if (faults.strikes(REFUNDS_PART, dice, orderId)) {
            IntStream.rangeClosed(1, dice.between(1, 3))
                    .forEach(number -> later(() -> complain(orderId, "complaint-" + number)));
        }
        // Only a partial refund can be withdrawn while Toss sits on its cancel.
        if (faults.isOn(TossFaults.SITS_ON_A_CANCEL) && dice.chance(0.5)) {
            later(() -> submit(orderId, "goodwill", signed().put("amount", 100)));
        }
        if (change.after().has("points") && faults.strikes(CARD_THEN_POINTS, dice, orderId)) {
            later(() -> refundCardThenPoints(orderId));
        }
        if (faults.strikes(UNIT_BY_UNIT, dice, orderId)) {
            later(() -> takeBack(orderId, change.after().at("purchase", "bill", "lines")));
        }
        if (faults.strikes(BURST, dice, orderId)) {
            IntStream.rangeClosed(1, 5)
                    .forEach(number -> world.scheduler()
                            .after(
                                    Duration.ofSeconds(1),
                                    () -> submit(orderId, "burst-" + number, signed().put("amount", 100))));
        }
    }

    /** The agent looks at the order, and takes a moment over the form. */
    private void complain(String orderId, String occasion) {
        ApiExchange seen = new SimulatedCaller(world, "desk").get("/admin/orders/" + orderId);
        if (!seen.succeeded()) {
            return;
        }
        ObjectNode form = dice.chance(0.6) ? returning(seen.reply().path("items")) : moneyOnly(seen.reply());
        if (form.has("amount") && dice.chance(0.2)) {
            form.put("taxFreeAmount", form.required("amount").asLong() * dice.between(0, 2) / 2);
        }
        if (seen.reply().has("refundablePoints")) {
            addPoints(form, seen.number("refundablePoints"));
        }
        if (dice.chance(0.4)) {
            form.set("expectedRefundable", seen.reply().path("refundableAmount"));
        }
        if (dice.chance(0.3)) {
            form.set("expectedReturned", seen.reply().path("returnedQuantity"));
        }
        world.scheduler().sleep(dice.upTo(Duration.ofMinutes(1)));
        submit(orderId, occasion, form);
    }

    private ObjectNode returning(JsonNode lines) {
        int line = dice.between(0, lines.size() - 1);
        ObjectNode form = signed().put("restock", dice.chance(0.6));
        ArrayNode items = form.putArray("items");
        items.addObject().put("line", line).put("quantity", dice.between(1, 2));
        if (dice.chance(0.3)) {
            items.addObject().put("line", line == 0 ? 1 : 0).put("quantity", 1);
        }
        long value = lines.get(line).required("amount").asLong();
        return dice.chance(0.5) ? form : form.put("amount", dice.pick(List.of(0L, 500L, value / 2 + 1, value)));
    }

    private ObjectNode moneyOnly(JsonNode order) {
        long left = Math.max(1, order.required("refundableAmount").asLong());
        ObjectNode form = signed().put("amount", dice.pick(List.of(500L, 500L, left / 2 + 1, left, left, left + 1)));
        return dice.chance(0.6) ? form : form.put("restock", dice.chance(0.5));
    }

    private void refundCardThenPoints(String orderId) {
        ApiExchange seen = new SimulatedCaller(world, "desk").get("/admin/orders/" + orderId);
        long won = seen.optional("refundableAmount").asLong();
        long points = seen.optional("refundablePoints").asLong();
        if (won > 0) {
            submit(orderId, "card", signed().put("amount", won));
        }
        if (points > 0 && dice.chance(0.7)) {
            later(() -> submit(orderId, "points", signed().put("points", points)));
        }
    }

    private void addPoints(ObjectNode form, long left) {
        if (dice.chance(form.has("items") ? 0.3 : 0.7)) {
            long points = dice.pick(List.of(0L, 1L, left / 2, left, left, left, left + 1));
            form.put("points", points);
            if (points > 0 && !form.has("items") && dice.chance(0.5)) {
                form.remove(List.of("amount", "taxFreeAmount"));
            }
        }
        if (dice.chance(0.3)) {
            form.put("expectedRefundablePoints", left);
        }
    }

    private void takeBack(String orderId, JsonNode lines) {
        for (int line = 0; line < lines.size(); line++) {
            for (int unit = 0; unit < lines.get(line).required("quantity").asInt(); unit++) {
                ObjectNode form = signed().put("restock", dice.chance(0.7));
                form.putArray("items").addObject().put("line", line).put("quantity", 1);
                if (!submit(orderId, "unit-" + line + "-" + unit, form).succeeded()) {
                    return;
                }
                world.scheduler().sleep(dice.upTo(Duration.ofSeconds(20)));
            }
        }
    }

    /** Some forms are sent again, under the same key but another role. */
    private ApiExchange submit(String orderId, String occasion, ObjectNode form) {
        String path = "/admin/orders/" + orderId + "/refunds";
        String key = orderId + "-" + occasion;
        if (dice.chance(0.2)) {
            SimulatedCaller operator = SimulatedCaller.operator(world);
            operator.later(dice.upTo(Duration.ofMinutes(1)), 1, () -> operator.post(path, key, form));
        }
        SimulatedCaller desk = new SimulatedCaller(world, "desk");
        return desk.persist(() -> desk.post(path, key, form));
    }

    private void later(Runnable action) {
        world.scheduler().after(dice.upTo(Duration.ofMinutes(3)), action);
    }

    private static ObjectNode signed() {
        return Json.object().put("actor", "desk").put("reason", "A complaint");
    }
}
