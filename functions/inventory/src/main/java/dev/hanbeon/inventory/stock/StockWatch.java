package dev.hanbeon.inventory.stock;

import dev.hanbeon.contracts.events.OrderWatchRequested;
import dev.hanbeon.contracts.events.StockLevelReported;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What Order was last told of a drop's stock. It is part of the stock's row, so a report commits with the change that
 * it tells of. A watch never ends, so Order's hint is still true when a product becomes a drop again.
 *
 * @param sequence 0 until the first report
 * @param reminder set until Order has heard this sequence
 */
public record StockWatch(
        long sequence, boolean soldOut, @Nullable Reminder reminder) {
    public static final String DUE_KIND = "stock-watch";

    private static final StockWatch UNTOLD = new StockWatch(0, false, null);

    /** Writes stock whose {@code available} may have changed, and reports it if it has sold out or come back. */
    public static void put(Tx tx, Stock stock) {
        StockWatch watch = stock.watch();
        if (watch == null || watch.isTrueOf(stock)) {
            tx.put(stock);
        } else {
            report(tx, stock, watch.sequence + 1);
        }
    }

    /** A drop that nobody has stocked is reported as sold out as soon as that costs a buyer an order. */
    public static void onShort(Tx tx, List<String> skus) {
        for (String sku : skus) {
            Stock stock = Stock.read(tx, sku);
            if (UNTOLD.equals(stock.watch())) {
                put(tx, stock);
            }
        }
    }

    public static void onRequested(Ports ports, OrderWatchRequested request) {
        Spellings.gather(ports, Stream.of(request.sku()));
        ports.update(tx -> {
            Stock stock = Stock.read(tx, request.sku());
            StockWatch watch = stock.watch() == null ? UNTOLD : stock.watch();
            if (tx.get(Stock.TYPE, stock.key()).isEmpty()) {
                // Shops add a product and then its units, and "sold out" in between would refuse the first buyers.
                // If no units come, Order asks again.
                tx.put(stock.watched(UNTOLD));
            } else if (!watch.isTrueOf(stock) || request.heard() > watch.sequence) {
                // Order is ahead only if this table was restored from a backup.
                report(tx, stock, Math.max(watch.sequence, request.heard()) + 1);
            } else if (request.heard() == watch.sequence) {
                tx.put(stock.watched(watch.remindingAt(null)));
            } else {
                tx.emit(watch.reportOn(stock));
            }
        });
    }

    public static void onDue(Ports ports, Key key) {
        ports.update(tx -> tx.get(Stock.TYPE, key).ifPresent(stock -> {
            StockWatch watch = stock.watch();
            if (watch != null && watch.reminder != null && watch.reminder.isDue(tx.now())) {
                tx.put(stock.watched(watch.remindingAt(watch.reminder.next(tx.now()))));
                tx.emit(watch.reportOn(stock));
            }
        }));
    }

    /** One order can empty 50 SKUs, whose reports do not all fit its commit. The reminder sends the rest. */
    private static void report(Tx tx, Stock stock, long sequence) {
        StockWatch next = new StockWatch(sequence, stock.available() <= 0, Reminder.askedAt(tx.now()));
        tx.put(stock.watched(next));
        tx.emitIfRoom(next.reportOn(stock));
    }

    private boolean isTrueOf(Stock stock) {
        return sequence > 0 && soldOut == (stock.available() <= 0);
    }

    private StockWatch remindingAt(@Nullable Reminder next) {
        return new StockWatch(sequence, soldOut, next);
    }

    private StockLevelReported reportOn(Stock stock) {
        return new StockLevelReported(stock.sku(), sequence, soldOut);
    }
}
