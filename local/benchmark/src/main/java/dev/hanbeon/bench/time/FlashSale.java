package dev.hanbeon.bench.time;

import dev.hanbeon.bench.rig.Rig;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderCreated;
import dev.hanbeon.inventory.InventoryService;
import dev.hanbeon.inventory.reservation.Reservation;
import dev.hanbeon.inventory.stock.Stock;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.events.EventCodec;
import dev.hanbeon.platform.rows.Outbox;
import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.store.InMemoryStore;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.LongSupplier;

/** More orders than units for one SKU, all waiting in Inventory's queue at once. */
public record FlashSale(int orders, int units, Pace batched, Pace oneByOne) {
    private static final String SKU = "HOT";

    /** @param conflicts commits that lost to another, and were decided again */
    public record Pace(double reservationsPerSecond, int conflicts) {}

    /** Throws unless both ways sell exactly the units that there are, and leave no dead letter. */
    public static FlashSale measure(int orders, int units) {
        Service inventory = InventoryService.DECLARATION;
        Service unbatched = new Service(
                inventory.name(),
                inventory.functions().stream().map(FlashSale::oneOrderACommit).toList());
        return new FlashSale(orders, units, sell(inventory, orders, units), sell(unbatched, orders, units));
    }

    public double speedup() {
        return batched.reservationsPerSecond() / oneByOne.reservationsPerSecond();
    }

    /** It is still given ten messages at a time, so that only the commits differ. */
    private static FunctionSpec oneOrderACommit(FunctionSpec function) {
        return function.trigger() instanceof Trigger.OnEvent<?> consumer
                ? function.withTrigger(alone(consumer))
                : function;
    }

    private static <E extends Event> Trigger alone(Trigger.OnEvent<E> consumer) {
        return new Trigger.OnEvent<>(consumer.type(), consumer.batchSize(), false, consumer.handler());
    }

    private static Pace sell(Service inventory, int orders, int units) {
        Rig rig = new Rig(List.of(inventory));
        InMemoryStore table = rig.cloud().table(inventory.name());
        LongSupplier available = () ->
                new Rows(table).get(Stock.TYPE, Stock.keyOf(SKU)).orElseThrow().available();
        return rig.run(() -> {
            rig.call("shop", "POST", "/admin/stock/" + SKU + "/adjustments", Map.of("delta", units));
            Instant opened = rig.now();
            for (int order = 0; order < orders; order++) {
                OrderCreated created = new OrderCreated("order-" + order, List.of(new OrderCreated.Item(SKU, 1)));
                rig.cloud().publish(EventCodec.entryOf(Outbox.rowOf(created, created.orderId(), opened)));
            }
            rig.await("the last unit's sale", Duration.ofMillis(10), () -> available.getAsLong() <= 0);
            double seconds = Duration.between(opened, rig.now()).toMillis() / 1000.0;
            rig.await("an answer to every order", () -> rig.cloud().backlog() == 0);

            List<Reservation> answers = table.rows().stream()
                    .filter(row -> row.type().equals(Reservation.TYPE.name()))
                    .map(Reservation.TYPE::decode)
                    .toList();
            long sold = answers.stream()
                    .filter(answer -> answer.status() == Reservation.Status.RESERVED)
                    .count();
            if (sold != units
                    || available.getAsLong() != 0
                    || answers.size() != orders
                    || !rig.cloud().deadLetters().isEmpty()) {
                throw new IllegalStateException("The sale answered " + answers.size() + " of " + orders
                        + " orders, sold " + sold + " of " + units + " units and left "
                        + rig.cloud().deadLetters().size() + " dead letters");
            }
            return new Pace(units / seconds, rig.conflicts());
        });
    }
}
