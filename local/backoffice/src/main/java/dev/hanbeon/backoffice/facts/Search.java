package dev.hanbeon.backoffice.facts;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.platform.http.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** Finds orders by any of the ids that a buyer, the shop or Toss may quote. */
public final class Search {
    /** For each kind of id. A buyer's orders come newest first. */
    public static final int MAX_HITS = 1_000;

    private record Lookup(String kind, Text form, String list) {}

    private static final List<Lookup> LOOKUPS = List.of(
            new Lookup("merchantOrderId", Text.line(255), "/admin/orders?merchantOrderId={}"),
            new Lookup("buyerId", Text.BUYER_ID, "/admin/orders?buyerId={}"),
            new Lookup("trackingNumber", Text.line(100), "/admin/orders?trackingNumber={}"),
            new Lookup(
                    "transactionKey",
                    Text.matching("[!-~]{1,64}", "a transactionKey"),
                    "/admin/payments?transactionKey={}"),
            new Lookup(
                    "paymentKey",
                    Text.matching("[A-Za-z0-9_-][!-~]{0,199}", "a paymentKey"),
                    "/admin/payments?paymentKey={}"),
            new Lookup(
                    "tossOrderId",
                    Text.matching("[A-Za-z0-9_=-]{1,64}", "a tossOrderId"),
                    "/admin/payments?tossOrderId={}"));

    /** @param items orders, each with {@code matchedBy} */
    public record Hits(List<JsonNode> items, boolean more) {}

    private Search() {}

    public static Hits of(ApiConnection admin, String id) {
        return of(admin, id, MAX_HITS);
    }

    public static Hits of(ApiConnection admin, String id, int maxHits) {
        Map<String, JsonNode> orders = new LinkedHashMap<>();
        if (Text.ORDER_ID.allows(id)) {
            // Order ids are made in lower case, and labels and phones print them in capitals.
            admin.find(path("/admin/orders/{}", id.toLowerCase(Locale.ROOT)))
                    .ifPresent(order -> add(orders, order, "orderId"));
        }
        boolean more = false;
        for (Lookup lookup : LOOKUPS) {
            if (lookup.form().allows(id)) {
                List<JsonNode> found =
                        admin.list(path(lookup.list(), id)).limit(maxHits + 1).toList();
                more |= found.size() > maxHits;
                found.stream().limit(maxHits).forEach(hit -> add(orders, orderOf(admin, hit), lookup.kind()));
            }
        }
        return new Hits(List.copyOf(orders.values()), more);
    }

    private static JsonNode orderOf(ApiConnection admin, JsonNode hit) {
        return hit.has("tossOrderId")
                ? admin.get(path("/admin/orders/{}", hit.path("orderId").asText()))
                : hit;
    }

    private static void add(Map<String, JsonNode> orders, JsonNode order, String kind) {
        orders.computeIfAbsent(order.path("orderId").asText(), orderId -> order)
                .withArrayProperty("matchedBy")
                .add(kind);
    }
}
