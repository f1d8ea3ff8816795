package dev.hanbeon.simulate.plants;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.inventory.reservation.Reservation;
import dev.hanbeon.platform.events.EventCodec;
import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;
import java.util.List;

/**
 * Each seed plants one half. A detection without its request is masked by the timer that asks again, and a
 * half-written row by the relay's check, so the half's defence is off too.
 */
final class DetectionWithoutRequest implements Plant {
    private static final String REQUEST = "stock.compensation.requested";

    @Override
    public String defect() {
        return "A detection commits without its request, or a half-written outbox row is published.";
    }

    @Override
    public void install(World world) {
        boolean halfWritten = world.dice("plant").chance(0.5);
        Graft.ports(
                world,
                "inventory/on-payment-completed",
                ports -> Graft.onCommit(ports, writes -> {
                    Write request = writes.stream()
                            .filter(write -> Graft.emits(write, REQUEST))
                            .findFirst()
                            .orElse(null);
                    if (!(request instanceof Write.Put put)) {
                        return writes;
                    }
                    if (halfWritten) {
                        Bus.Entry whole = EventCodec.entryOf(put.row());
                        ObjectNode half = (ObjectNode) Json.tree(whole.detail());
                        half.withObjectProperty("data").retain("orderId");
                        ports.bus()
                                .publish(List.of(new Bus.Entry(
                                        whole.source(), whole.detailType(), whole.time(), Json.write(half))));
                        return Graft.without(writes, REQUEST);
                    }
                    ObjectNode detection = (ObjectNode) Json.tree(
                            Json.write(Graft.written(writes, Reservation.TYPE).orElseThrow()));
                    detection.remove("reminder");
                    return Graft.replacing(Graft.without(writes, REQUEST), Json.read(detection, Reservation.class));
                }));
    }
}
