package dev.hanbeon.simulate.plants;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.order.lifecycle.Deduction;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;
import java.util.List;

/** Defects in parcels, and in what the stock makes of them. */
final class ShippingPlants {
    private ShippingPlants() {}

    static Service parcelIgnoresItsRivals(Service service) {
        return Graft.route(
                service,
                "POST /admin/orders/{orderId}/shipments",
                (ports, request) -> Graft.onCommit(
                        ports,
                        writes -> writes.stream()
                                .map(write -> overRivals(write, ports.store()))
                                .toList()));
    }

    /** Only the parcels are written blindly. The order keeps a rival's refund, so its money stays right. */
    private static Write overRivals(Write write, Store store) {
        if (!write.key().pk().startsWith("order#")) {
            return write;
        }
        return Graft.written(List.of(write), Order.TYPE)
                .map(mine -> {
                    Row row = store.get(write.key()).orElseThrow();
                    Order rivals = Order.TYPE.decode(row);
                    Order merged = mine.withCharge(rivals.charge()).withDispute(rivals.dispute());
                    boolean keepsItsRace = rivals.cancellation() != null || row.version() == write.expectedVersion();
                    return keepsItsRace
                            ? write
                            : new Write.Put(RowType.encode(merged, row.version() + 1), row.version());
                })
                .orElseGet(() -> Graft.unconditional(write, store));
    }

    static void cancellationForgetsParcels(World world) {
        Graft.commits(
                world,
                "order/.*",
                (ports, writes) ->
                        writes.stream().map(ShippingPlants::withoutShippedItems).toList());
    }

    private static Write withoutShippedItems(Write write) {
        if (!(write instanceof Write.Put put) || !Graft.emits(write, "order.cancelled")) {
            return write;
        }
        ObjectNode envelope = (ObjectNode) Json.tree(put.row().body());
        envelope.withObjectProperty("data").remove("shippedItems");
        return new Write.Put(put.row().withBody(Json.write(envelope)), put.expectedVersion());
    }

    static void inventoryIsToldOnce(World world) {
        Graft.commits(
                world,
                "order/admin-api",
                (ports, writes) -> Graft.written(writes, Deduction.TYPE)
                        .map(row -> Graft.replacing(writes, new Deduction(row.request(), row.since(), null)))
                        .orElse(writes));
    }
}
