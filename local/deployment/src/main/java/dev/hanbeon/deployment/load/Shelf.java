package dev.hanbeon.deployment.load;

import static dev.hanbeon.client.ApiConnection.newKey;

import dev.hanbeon.client.StockApi;
import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import java.util.List;
import java.util.stream.IntStream;

/** One run's SKUs. They are on no price list, so no buyer can order them, and each has enough units for its orders. */
final class Shelf {
    private final StockApi stock;
    private final List<String> skus;
    private final int unitsEach;

    Shelf(StockApi stock, int skuCount, int orders) {
        String run = LoadRun.NAME + "-" + newKey().substring(0, 8) + "-";
        this.stock = stock;
        this.skus =
                IntStream.range(0, skuCount).mapToObj(number -> run + number).toList();
        this.unitsEach = (orders + skuCount - 1) / skuCount;
    }

    void fill() {
        skus.forEach(sku -> adjust(sku, unitsEach));
    }

    String skuOf(int order) {
        return skus.get(order % skus.size());
    }

    /** Below 0 if units came back that were never taken. */
    long unitsOut() {
        return skus.stream()
                .mapToLong(sku -> unitsEach - stock.get(sku).available())
                .sum();
    }

    void clear() {
        skus.forEach(sku -> adjust(sku, -stock.get(sku).available()));
    }

    private void adjust(String sku, long delta) {
        if (delta != 0) {
            stock.adjust(sku, new AdjustmentRequest(delta, LoadRun.NAME, null), newKey());
        }
    }
}
