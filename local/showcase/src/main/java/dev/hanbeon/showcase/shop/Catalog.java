package dev.hanbeon.showcase.shop;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.client.ApiConnection;
import java.util.List;
import java.util.Map;

/** What the shop sells: the first products on sale in Hanbeon's price list, to which it adds a few samples. */
public final class Catalog {
    public static final String COUPON = "SAMPLE10";

    public record Product(String sku, String name, long price, long available) {
        public String picture() {
            return SAMPLES.stream().anyMatch(sample -> sample.sku().equals(sku)) ? sku : "parcel";
        }
    }

    private static final int SHOWN = 12;
    private static final List<Product> SAMPLES = List.of(
            new Product("green-tea", "녹차 Green tea", 12_000, 100),
            new Product("yakgwa", "약과 Honey cookies", 8_500, 100),
            new Product("celadon-cup", "청자 잔 Celadon cup", 24_000, 20),
            new Product("moon-jar", "달항아리 Moon jar", 380_000, 1));

    private final ApiConnection admin;
    private boolean stocked;

    Catalog(ApiConnection admin) {
        this.admin = admin;
    }

    /** On the first visit, so that a stack whose shop nobody opens stays empty. An emulator may have them already. */
    synchronized void addSamples() {
        if (stocked) {
            return;
        }
        for (Product sample : SAMPLES) {
            putIfAbsent("/admin/products/" + sample.sku(), Map.of("name", sample.name(), "price", sample.price()));
            admin.post(
                    "/admin/stock/" + sample.sku() + "/adjustments",
                    Map.of("delta", sample.available()),
                    "sample-" + sample.sku());
        }
        putIfAbsent("/admin/coupons/" + COUPON, Map.of("type", "PERCENT", "value", 10, "maxUsesPerBuyer", 1));
        stocked = true;
    }

    List<Product> products() {
        return admin.list("/admin/products")
                .filter(product -> product.path("onSale").asBoolean())
                .limit(SHOWN)
                .map(this::withStock)
                .toList();
    }

    private Product withStock(JsonNode product) {
        String sku = product.path("sku").asText();
        long available = admin.find(path("/admin/stock/{}", sku))
                .map(stock -> stock.path("available").asLong())
                .orElse(0L);
        return new Product(
                sku, product.path("name").asText(), product.path("price").asLong(), available);
    }

    private void putIfAbsent(String target, Map<String, ?> body) {
        if (admin.find(target).isEmpty()) {
            admin.put(target, body);
        }
    }
}
