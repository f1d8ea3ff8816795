package dev.hanbeon.simulate.plants;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.inventory.reservation.Reservation;
import dev.hanbeon.inventory.reservation.Reservations;
import dev.hanbeon.order.compensation.Compensation;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.due.DueTask;
import dev.hanbeon.platform.events.EventCodec;
import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;
import java.util.List;

/** Defects in what the services tell each other, and in what they make of it. */
final class SagaPlants {
    private static final String REQUEST = "stock.compensation.requested";

    private SagaPlants() {}

    /**
     * Masked, because Order keeps a refund that overtakes its charge. So that defence is off too: Order acknowledges such
     * a refund and forgets it.
     */
    static void settledFenceIsSilent(World world) {
        Graft.commits(world, RefundPlants.ENTRANCES, (ports, writes) -> Graft.without(writes, "payment.refunded"));
        Graft.commits(
                world,
                "order/on-payment-refunded",
                (ports, writes) -> Graft.inserted(writes, Compensation.TYPE).isPresent()
                        ? writes.stream()
                                .filter(write -> Graft.emits(write, "order.refunded"))
                                .toList()
                        : writes);
    }

    static void failedRefundResolves(World world) {
        Graft.commits(
                world,
                "order/on-payment-refunded",
                (ports, writes) -> Graft.written(writes, Compensation.TYPE)
                        .filter(debt -> debt.status() == Compensation.Status.REFUND_FAILED)
                        .map(debt -> Graft.replacing(
                                writes,
                                debt.withStatus(Compensation.Status.RESOLVED)
                                        .withResolvedAt(ports.now())
                                        .withReminder(null)))
                        .orElse(writes));
    }

    /** Inventory's timer frees the stock when the hold ends, in place of asking Order. */
    static Service reservationExpires(Service service) {
        return Graft.tasks(
                service, "inventory/sweep", tasks -> List.of(new DueTask(Reservation.DUE_KIND, SagaPlants::onDue)));
    }

    private static void onDue(Ports ports, Key key) {
        Reservation held = ports.rows().get(Reservation.TYPE, key).orElseThrow();
        if (held.status() != Reservation.Status.RESERVED) {
            Reservations.onDue(ports, key);
        } else if (requireNonNull(held.reminder()).isDue(ports.now())) {
            Reservations.onCancelled(
                    ports,
                    List.of(new OrderCancelled(
                            held.orderId(),
                            0,
                            "",
                            null,
                            "",
                            List.of(),
                            List.of(),
                            0,
                            0,
                            0,
                            CancelReason.EXPIRED,
                            true,
                            List.of(),
                            0L,
                            null,
                            null,
                            null,
                            null)));
        }
    }

    /**
     * Each seed plants one half. A detection without its request is masked by the timer that asks again, and a
     * half-written row by the relay's check, so the half's defence is off too.
     */
    static void detectionWithoutRequest(World world) {
        boolean halfWritten = world.dice("plant").chance(0.5);
        Graft.commits(world, "inventory/on-payment-completed", (ports, writes) -> {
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
                        .publish(List.of(
                                new Bus.Entry(whole.source(), whole.detailType(), whole.time(), Json.write(half))));
                return Graft.without(writes, REQUEST);
            }
            ObjectNode detection = (ObjectNode)
                    Json.tree(Json.write(Graft.written(writes, Reservation.TYPE).orElseThrow()));
            detection.remove("reminder");
            return Graft.replacing(Graft.without(writes, REQUEST), Json.read(detection, Reservation.class));
        });
    }
}
