package dev.hanbeon.backoffice.pricelist;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.client.ApiConnection;

/**
 * An entry of the price list, as a request to write it.
 *
 * @param expectedVersion the version that it was made from, or 0 for a new product
 */
public record Product(String name, long price, boolean taxFree, boolean onSale, long expectedVersion) {
    public static String pathOf(String sku) {
        return path("/admin/products/{}", sku);
    }

    public static Product of(JsonNode reply) {
        return new Product(
                reply.path("name").asText(),
                reply.path("price").asLong(),
                reply.path("taxFree").asBoolean(),
                reply.path("onSale").asBoolean(),
                reply.path("version").asLong());
    }

    public Product withOnSale(boolean wanted) {
        return new Product(name, price, taxFree, wanted, expectedVersion);
    }

    public JsonNode save(ApiConnection admin, String sku) {
        return admin.put(pathOf(sku), this);
    }
}
