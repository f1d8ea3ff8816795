package dev.hanbeon.simulate.plants;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;

/** Defects in how personal data is kept. */
final class RecipientPlants {
    private RecipientPlants() {}

    static void eventCarriesRecipient(World world) {
        Graft.commits(
                world,
                "order/on-payment-completed",
                (ports, writes) -> Graft.written(writes, Order.TYPE)
                        .map(Order::recipient)
                        .map(recipient -> writes.stream()
                                .map(write -> adding(recipient, write))
                                .toList())
                        .orElse(writes));
    }

    static void erasureSkipsHiddenRows(World world) {
        Graft.commits(
                world,
                "notification/on-erasure-requested",
                (ports, writes) -> writes.stream()
                        .filter(write ->
                                !(write instanceof Write.Put put) || put.row().owner() != null)
                        .toList());
    }

    private static Write adding(Recipient recipient, Write write) {
        if (!(write instanceof Write.Put put) || !Graft.emits(write, "order.paid")) {
            return write;
        }
        JsonNode envelope = Json.tree(put.row().body());
        envelope.withObjectProperty("data").putPOJO("recipient", recipient);
        return new Write.Put(put.row().withBody(Json.write(envelope)), put.expectedVersion());
    }
}
