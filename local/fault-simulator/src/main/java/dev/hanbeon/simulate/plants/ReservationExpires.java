package dev.hanbeon.simulate.plants;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.inventory.reservation.Reservation;
import dev.hanbeon.inventory.reservation.Reservations;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.due.DueTask;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Key;
import java.util.List;

/** Inventory's timer frees the stock when the hold ends, in place of asking Order. */
final class ReservationExpires implements Plant {
    @Override
    public String defect() {
        return "The reservation expires between the check and the charge.";
    }

    @Override
    public Service declare(Service service) {
        return Graft.tasks(
                service,
                "inventory/sweep",
                tasks -> List.of(new DueTask(Reservation.DUE_KIND, ReservationExpires::onDue)));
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
                            0L)));
        }
    }
}
