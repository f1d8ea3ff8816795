package dev.hanbeon.deployment.load;

import static dev.hanbeon.client.ApiConnection.newKey;
import static dev.hanbeon.client.ApiConnection.path;

import dev.hanbeon.client.ApiConnection;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One run's SKUs. They are on no price list, so no buyer can order them, and each has enough units for its orders. */
final class Shelf {
    private final ApiConnection admin;
    private final List<String> skus;
    private final int unitsEach;

    Shelf(ApiConnection admin, int skuCount, int orders) {
        String run = LoadRun.NAME + "-" + newKey().substring(0, 8) + "-";
        this.admin = admin;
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
        return skus.stream().mapToLong(sku -> unitsEach - available(sku)).sum();
    }

    void clear() {
        skus.forEach(sku -> adjust(sku, -available(sku)));
    }

    private long available(String sku) {
        return admin.get(path("/admin/stock/{}", sku)).path("available").asLong();
    }

    private void adjust(String sku, long delta) {
        if (delta != 0) {
            admin.post(
                    path("/admin/stock/{}/adjustments", sku), Map.of("delta", delta, "actor", LoadRun.NAME), newKey());
        }
    }
}
