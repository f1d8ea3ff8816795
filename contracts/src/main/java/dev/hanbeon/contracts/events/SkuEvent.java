package dev.hanbeon.contracts.events;

/** An event about a SKU, and about no one order. */
public interface SkuEvent extends Event {
    String sku();

    /** Logs file it under the SKU. */
    @Override
    default String orderId() {
        return sku();
    }
}
