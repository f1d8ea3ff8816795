package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.SimulatedCaller;
import dev.hanbeon.simulate.engine.World;
import java.util.List;

/** In half of all runs the shop charges for shipping, and may change the fee during the sale. */
final class ShippingDesk implements Actor {
    private final World world;
    private final Shop shop;
    private final SimulatedCaller server;
    private final Dice dice;
    private final boolean charges;

    ShippingDesk(World world, Shop shop) {
        this.world = world;
        this.shop = shop;
        this.server = new SimulatedCaller(world, "shop");
        this.dice = world.dice("shipping fee");
        this.charges = dice.chance(0.5);
    }

    @Override
    public void setUp() {
        if (charges) {
            Shop.expect(setFee());
        }
    }

    @Override
    public void start() {
        if (charges && dice.chance(0.3)) {
            world.scheduler().after(dice.millis(0, (int) shop.rush().toMillis()), this::setFee);
        }
    }

    /** Two units at 9,900 won meet the first threshold exactly. */
    private ApiExchange setFee() {
        ObjectNode terms = Json.object().put("fee", dice.pick(List.of(0, 2500, 3000, 3000)));
        if (dice.chance(0.8)) {
            terms.put("freeFrom", dice.pick(List.of(19_800, 30_000)));
        }
        return server.put("/admin/shipping", terms);
    }
}
