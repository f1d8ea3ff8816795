package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.StoredRow;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Where the units of an order's line are, as the judge works it out from the order's row. */
final class Parcels {
    private Parcels() {}

    static List<JsonNode> of(StoredRow order) {
        return order.optional("parcels").valueStream().toList();
    }

    static IntStream lines(StoredRow order) {
        return IntStream.range(0, Bills.lines(order).size());
    }

    static long shippedOf(StoredRow order, int line) {
        return total(of(order).stream().flatMap(parcel -> parcel.path("items").valueStream()), line, "quantity");
    }

    /** Shipped, and not sent back. */
    static long withBuyer(StoredRow order, int line) {
        return shippedOf(order, line)
                - total(order.optional("charge", "refunds", "returned").valueStream(), line, "shippedQuantity");
    }

    static long leftOf(StoredRow order, int line) {
        return Bills.returnableOf(order, line) - withBuyer(order, line);
    }

    static boolean noneLeft(StoredRow order) {
        return lines(order).allMatch(line -> leftOf(order, line) == 0);
    }

    static long total(Stream<JsonNode> items, int line, String field) {
        return items.filter(item -> item.required("line").asInt() == line)
                .mapToLong(item -> item.path(field).asLong(0))
                .sum();
    }
}
