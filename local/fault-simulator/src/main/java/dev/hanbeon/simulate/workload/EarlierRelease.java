package dev.hanbeon.simulate.workload;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.World;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** Leaves rows as the release before stored them. It took each spelling of a SKU for a SKU of its own. */
record EarlierRelease(World world, Dice dice) {
    /** Each is a SKU's adjustments. The last has more than one read holds. */
    private static final List<List<Integer>> HISTORIES =
            List.of(List.of(4), List.of(60, -2), List.of(3, -3), Collections.nCopies(101, 1));

    void sold(String sku) {
        sellAs(Normalizer.normalize(sku, Normalizer.Form.NFD));
        if (dice.chance(0.4)) {
            sellAs(sku);
        }
    }

    private void sellAs(String sku) {
        ObjectNode audit =
                Json.object().put("principal", "shop").put("at", world.now().toString());
        ObjectNode product = Shop.product(sku, dice)
                .put("sku", sku)
                .put("createdAt", world.now().toString())
                .set("updatedBy", audit);
        leave("order", "product", new Key("product#" + sku, "product"), product);

        int sequence = 0;
        int available = 0;
        for (int delta : dice.pick(HISTORIES)) {
            sequence++;
            available += delta;
            leave(
                    "inventory",
                    "adjustment",
                    new Key("adjustments#" + sku, String.format(Locale.ROOT, "%012d", sequence)),
                    stock(sku, available)
                            .put("sequence", sequence)
                            .put("delta", delta)
                            .set("audit", audit));
        }
        leave("inventory", "stock", new Key("stock#" + sku, "stock"), stock(sku, available));
    }

    private static ObjectNode stock(String sku, int available) {
        return Json.object().put("sku", sku).put("available", available);
    }

    private void leave(String service, String type, Key key, ObjectNode body) {
        world.inherit(service, new Row(key, type, 1, 1, 0, null, null, null, Json.write(body)));
    }
}
