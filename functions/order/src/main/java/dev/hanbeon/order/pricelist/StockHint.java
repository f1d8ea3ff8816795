package dev.hanbeon.order.pricelist;

import dev.hanbeon.contracts.events.OrderWatchRequested;
import dev.hanbeon.platform.due.Reminder;
import org.jspecify.annotations.Nullable;

/**
 * Inventory's last word on a drop's stock. It only spares hopeless orders: Inventory alone decides who gets a unit. It is
 * part of the product's row, which an order reads anyway.
 *
 * @param sequence 0 until Inventory has answered
 * @param reminder set until then
 */
public record StockHint(
        long sequence, boolean soldOut, @Nullable Reminder reminder) {
    static StockHint awaited(Reminder reminder) {
        return new StockHint(0, false, reminder);
    }

    OrderWatchRequested requestFor(String sku) {
        return new OrderWatchRequested(sku, sequence);
    }
}
