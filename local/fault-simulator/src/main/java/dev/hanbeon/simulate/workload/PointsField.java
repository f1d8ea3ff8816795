package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import java.util.List;

/** How many points a shopper types in, after a look at their balance and the total. Either may have changed by then. */
record PointsField(SimulatedCaller buyer, Dice dice) {
    private static final double USES_POINTS = 0.55;

    void fillIn(ObjectNode cart) {
        if (!dice.chance(USES_POINTS)) {
            return;
        }
        cart.remove("expectedAmount");
        boolean pricedByShop = cart.has("buyerId");
        if (pricedByShop && dice.chance(0.5)) {
            cart.path("items").forEach(item -> ((ObjectNode) item).put("digital", dice.chance(0.6)));
        }
        ApiExchange quote = pricedByShop
                ? new SimulatedCaller(buyer.world(), "shop").post("/admin/quotes", cart.deepCopy())
                : buyer.post("/v1/quotes", cart.deepCopy());
        long total = quote.optional("amount").asLong(10_000);
        long balance = buyer.get("/v1/wallet").optional("balance").asLong(1000);
        long most = Math.min(total, balance);
        List<Long> choices = dice.chance(0.9)
                ? List.of(most, most, most, most / 2, most / 3, most / 7, Math.min(most, 101L))
                : List.of(balance + 1, total + 1, total - 99, total - 100, 1L);
        cart.put("points", Math.max(0, dice.pick(choices)));
    }
}
