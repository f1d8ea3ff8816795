package dev.hanbeon.backoffice.pricelist;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.contracts.ErrorCode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A SKU's stock, and what imports have done to it. An adjustment's reason is the record of an import, because every
 * operator can read it. Later releases must recognise these reasons, or they would apply a file again.
 *
 * @param adjustments oldest first
 */
record StockHistory(long available, List<JsonNode> adjustments) {
    private static final Pattern DELIVERY = Pattern.compile("Delivery (.+)", Pattern.DOTALL);
    private static final Pattern COUNT = Pattern.compile("Count (.+): (\\d{1,10})", Pattern.DOTALL);

    /**
     * One delivery or count of the SKU.
     *
     * @param units its figure, after any corrections
     * @param writes its adjustments: the first, and one for each correction
     */
    record Import(String name, long units, JsonNode first, int writes) {
        Instant at() {
            return Instant.parse(first.at("/audit/at").asText());
        }

        boolean foundNoStock() {
            return first.path("delta").asLong() == first.path("available").asLong();
        }

        private Import correctedTo(long figure) {
            return new Import(name, figure, first, writes + 1);
        }
    }

    /** The stock is read last, so that it includes every adjustment that was seen. */
    static StockHistory read(ApiConnection admin, String sku) {
        List<JsonNode> adjustments = new ArrayList<>();
        try {
            admin.list(path("/admin/stock/{}/adjustments", sku)).forEachOrdered(adjustments::add);
        } catch (ApiException e) {
            if (e.is(ErrorCode.NOT_FOUND)) {
                return new StockHistory(0, List.of());
            }
            throw e;
        }
        Collections.reverse(adjustments);
        return new StockHistory(
                admin.get(path("/admin/stock/{}", sku)).path("available").asLong(), adjustments);
    }

    static String deliveryReason(String name) {
        return "Delivery " + name;
    }

    /** It holds the figure, which the adjustment does not when a sale raced the count. */
    static String countReason(String name, long units) {
        return "Count " + name + ": " + units;
    }

    static boolean holdsFigure(String reason) {
        return COUNT.matcher(reason).matches();
    }

    /** Oldest first. */
    List<Import> deliveries() {
        Map<String, Import> byName = new LinkedHashMap<>();
        for (JsonNode adjustment : adjustments) {
            Matcher delivery = DELIVERY.matcher(reasonOf(adjustment));
            if (delivery.matches()) {
                add(byName, delivery.group(1), adjustment);
            }
        }
        return List.copyOf(byName.values());
    }

    /** Oldest first. A file whose two readings agreed is both a delivery and a count. */
    List<Import> counts() {
        Map<String, Import> byName = new LinkedHashMap<>();
        for (JsonNode adjustment : adjustments) {
            Matcher count = COUNT.matcher(reasonOf(adjustment));
            Matcher delivery = DELIVERY.matcher(reasonOf(adjustment));
            if (count.matches()) {
                byName.merge(
                        count.group(1),
                        new Import(count.group(1), Long.parseLong(count.group(2)), adjustment, 1),
                        (earlier, later) -> earlier.correctedTo(later.units()));
            } else if (delivery.matches() && isCount(adjustment)) {
                add(byName, delivery.group(1), adjustment);
            }
        }
        return List.copyOf(byName.values());
    }

    /** Whether anyone counted the SKU after this many adjustments. */
    boolean countedAfter(long sequence) {
        return adjustments.stream().skip(sequence).anyMatch(StockHistory::isCount);
    }

    boolean adjustedByHandAfter(long sequence, long delta) {
        return adjustments.stream()
                .skip(sequence)
                .anyMatch(adjustment -> adjustment.path("delta").asLong() == delta
                        && !DELIVERY.matcher(reasonOf(adjustment)).matches()
                        && !COUNT.matcher(reasonOf(adjustment)).matches());
    }

    private static void add(Map<String, Import> byName, String name, JsonNode adjustment) {
        byName.merge(
                name,
                new Import(name, adjustment.path("delta").asLong(), adjustment, 1),
                (earlier, later) -> earlier.correctedTo(earlier.units() + later.units()));
    }

    private static boolean isCount(JsonNode adjustment) {
        return adjustment.path("counted").asBoolean();
    }

    private static String reasonOf(JsonNode adjustment) {
        return Cells.clean(adjustment.at("/audit/reason").asText());
    }
}
