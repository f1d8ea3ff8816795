package dev.hanbeon.bench.cost;

import dev.hanbeon.bench.rig.Buyer;
import dev.hanbeon.bench.rig.Rig;
import dev.hanbeon.services.Services;
import java.time.Duration;

/** Read and write units for each new order, sweeps included, in a shop with the usual number of stored orders and with ten times as many. */
public record Growth(int usualStoredOrders, double usualUnitsPerOrder, double tenTimesUnitsPerOrder) {
    private static final int NEW_ORDERS = 100;
    private static final int BUYERS = 100;
    private static final int ONE_IN = 10;
    private static final Duration UNTIL_REST = Duration.ofMinutes(12);

    public static Growth measure(int storedOrders) {
        return new Growth(storedOrders, unitsPerOrder(storedOrders), unitsPerOrder(10 * storedOrders));
    }

    public double ratio() {
        return tenTimesUnitsPerOrder / usualUnitsPerOrder;
    }

    private static double unitsPerOrder(int storedOrders) {
        Rig rig = new Rig(Services.CHECKOUT).withInstantCalls();
        try (Meter meter = new Meter(rig.cloud())) {
            return rig.run(() -> {
                Buyer.stockTheShop(rig);
                trade(rig, storedOrders, Duration.ofMillis(100));
                meter.attachTo(rig);
                trade(rig, NEW_ORDERS, Duration.ofSeconds(3));
                return (meter.usage().readUnits() + meter.usage().writeUnits()) / NEW_ORDERS;
            });
        }
    }

    /** The same buyers come back, so that their lists grow too. One order in ten is refunded, and a passer-by's expires. */
    private static void trade(Rig rig, int orders, Duration interval) {
        rig.repeat(orders, interval, number -> {
            Buyer buyer = new Buyer(rig, number % BUYERS);
            switch (number % ONE_IN) {
                case 0 -> new Buyer(rig, BUYERS + number).order();
                case 1 -> buyer.cancel(buyer.buy());
                default -> buyer.buy();
            }
        });
        rig.sleep(UNTIL_REST);
        rig.requireRest();
    }
}
