package dev.hanbeon.simulate.plants;

import dev.hanbeon.contracts.events.OrderPointsRequested;
import dev.hanbeon.contracts.events.PointsAnswered;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.order.lifecycle.OrderPoints;
import dev.hanbeon.order.lifecycle.PointsWait;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.wallet.holds.Hold;
import dev.hanbeon.wallet.lots.Draw;
import dev.hanbeon.wallet.lots.Lot;
import java.util.Optional;

/** Defects in how points pay for orders. */
final class PointsPlants {
    private PointsPlants() {}

    /** Only a hold that is still open is overlooked, so the order's later words go as they should. */
    static Service repeatHoldsAgain(Service service) {
        return Graft.consumer(service, OrderPointsRequested.class, (ports, word) -> {
            if (word.step() != OrderPointsRequested.Step.HOLD) {
                return ports;
            }
            Key key = Hold.keyOf(word.orderId());
            if (ports.rows()
                    .get(Hold.TYPE, key)
                    .filter(hold -> hold.status() == Hold.Status.HELD)
                    .isEmpty()) {
                return ports;
            }
            Ports blind = ports.withStore(new ForwardingStore(ports.store()) {
                @Override
                public Optional<Row> get(Key asked) {
                    return asked.equals(key) ? Optional.empty() : super.get(asked);
                }
            });
            return Graft.onCommit(
                    blind,
                    writes -> writes.stream()
                            .map(write -> write.key().equals(key) ? Graft.unconditional(write, ports.store()) : write)
                            .toList());
        });
    }

    static void stockAloneMakesPayable(World world) {
        Graft.reads(world, "order/on-stock-reserved", Order.TYPE, (ports, order) -> {
            OrderPoints points = order.points();
            return points == null || points.heard() != null
                    ? order
                    : order.withPoints(points.withHeard(PointsAnswered.Status.HELD));
        });
    }

    /** Only the words that give points back lose their timer. */
    static void walletIsToldOnce(World world) {
        Graft.commits(
                world,
                "order/.*",
                (ports, writes) -> Graft.written(writes, PointsWait.TYPE)
                        .filter(wait -> wait.step() == OrderPointsRequested.Step.RELEASE || wait.returned() > 0)
                        .map(wait -> Graft.replacing(writes, wait.withReminder(null)))
                        .orElse(writes));
    }

    static void holdForgetsItsReturns(World world) {
        Graft.reads(
                world,
                "wallet/.*",
                Hold.TYPE,
                (ports, hold) -> hold.status() == Hold.Status.SPENT ? hold.withReturned(0) : hold);
    }

    static void spendForgetsTheExpiry(World world) {
        Graft.commits(
                world,
                "wallet/.*",
                (ports, writes) -> Graft.inserted(writes, Draw.TYPE)
                        .map(draw -> Graft.replacing(
                                writes,
                                new Draw(
                                        draw.lotsId(),
                                        draw.spend(),
                                        draw.offset(),
                                        draw.parts().stream()
                                                .map(PointsPlants::lasting)
                                                .toList())))
                        .orElse(writes));
    }

    private static Draw.Part lasting(Draw.Part part) {
        Lot.Origin lot = part.lot();
        return new Draw.Part(new Lot.Origin(lot.sequence(), lot.at(), lot.purchaseId(), null), part.points());
    }
}
