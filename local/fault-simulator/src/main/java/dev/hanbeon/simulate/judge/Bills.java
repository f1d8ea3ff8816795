package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.StoredRow;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** An order's sums, worked out from its row. */
final class Bills {
    private Bills() {}

    static JsonNode lines(StoredRow order) {
        return order.at("purchase", "bill", "lines");
    }

    static long grossOf(JsonNode line) {
        return line.required("unitPrice").asLong() * line.required("quantity").asLong();
    }

    static long amountOfLine(JsonNode line) {
        return grossOf(line) - line.required("discountAmount").asLong();
    }

    static long pointsOfLine(JsonNode line) {
        return line.path("pointsAmount").asLong(0);
    }

    static long chargeOfLine(JsonNode line) {
        return amountOfLine(line) - pointsOfLine(line);
    }

    /** What Toss is to charge. */
    static long amountOf(StoredRow order) {
        return sum(lines(order), Bills::amountOfLine) + feesOf(order.at("purchase", "bill")) - pointsOf(order);
    }

    static long pointsOf(StoredRow order) {
        return order.optional("purchase", "bill", "points", "amount").asLong(0);
    }

    static boolean isPaidByPointsAlone(StoredRow order) {
        return amountOf(order) == 0 && pointsOf(order) > 0;
    }

    static long digitalPointsOf(StoredRow order) {
        return order.optional("purchase", "bill", "points", "digital").asLong(0);
    }

    /** Those that no partial refund has given back. */
    static long pointsLeft(StoredRow order) {
        return pointsOf(order) - order.optional("points", "givenBack").asLong(0);
    }

    /** Whether it stands without a charge: it never had one, or a refund took the last won and left points on purpose. */
    static boolean standsOnPoints(StoredRow order) {
        return pointsLeft(order) > 0 && order.at("points", "payAlone").asBoolean();
    }

    static long feesOf(JsonNode bill) {
        return sum(bill.path("fees"), fee -> fee.required("amount").asLong());
    }

    static long taxFreeOf(StoredRow order) {
        return sum(lines(order), line -> line.required("taxFree").asBoolean() ? chargeOfLine(line) : 0);
    }

    /** What a new refund may take. */
    static long refundable(StoredRow order) {
        return order.optional("charge", "fullyRefunded").asBoolean()
                ? 0
                : Math.max(0, amountOf(order) - spokenFor(order, "amount"));
    }

    static long refundableTaxFree(StoredRow order) {
        return Math.min(refundable(order), Math.max(0, taxFreeOf(order) - spokenFor(order, "taxFreeAmount")));
    }

    /** Whether a reply or an event gives the order's own amounts. */
    static boolean hasAmounts(JsonNode shown, StoredRow order) {
        return shown.required("amount").asLong() == amountOf(order)
                && shown.required("taxFreeAmount").asLong() == taxFreeOf(order);
    }

    static long returnedOf(StoredRow order, int line) {
        return units(order.optional("charge", "refunds", "returned"), ofLine(line));
    }

    static long returnedUnits(StoredRow order) {
        return units(order.optional("charge", "refunds", "returned"), item -> true);
    }

    static boolean isAllReturned(StoredRow order) {
        return returnedUnits(order) == units(lines(order), line -> true);
    }

    static long returnableOf(StoredRow order, int line) {
        return lines(order).path(line).required("quantity").asLong() - returnedOf(order, line);
    }

    static Predicate<JsonNode> ofLine(int line) {
        return item -> item.required("line").asInt() == line;
    }

    static long units(Iterable<JsonNode> items, Predicate<JsonNode> counted) {
        return sum(items, item -> counted.test(item) ? item.required("quantity").asLong() : 0);
    }

    static <T> long sum(Iterable<T> items, ToLongFunction<T> value) {
        long sum = 0;
        for (T item : items) {
            sum += value.applyAsLong(item);
        }
        return sum;
    }

    private static long spokenFor(StoredRow order, String part) {
        return order.optional("charge", "refunds", "refunded", part).asLong(0)
                + order.optional("charge", "refunds", "promised", part).asLong(0);
    }
}
