package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.simulate.engine.StoredRow;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** What a request for a refund comes to on one state of its order, as the judge works it out. */
record RefundQuote(StoredRow order, JsonNode form) {
    /** @param shipped missing unless the request says which units it means */
    private record Units(int line, int quantity, JsonNode shipped) {}

    /** Every code that would be a true answer. */
    Set<String> refusals() {
        Set<String> codes = new HashSet<>();
        if (!Evidence.isPaid(order)) {
            codes.add("ORDER_STATUS_CONFLICT");
        }
        if (isStale("expectedRefundable", Bills.refundable(order))
                || isStale("expectedRefundablePoints", Bills.pointsLeft(order))
                || isStale("expectedReturned", Bills.returnedUnits(order))) {
            codes.add("CHANGED_MEANWHILE");
        }
        if (form.path("restock").asBoolean() && units().isEmpty()) {
            codes.add("INVALID_REQUEST");
        }
        for (Units units : units()) {
            if (!Bills.lines(order).has(units.line)) {
                codes.add("UNKNOWN_LINE");
                return codes;
            }
            if (shippedOf(units) > (units.shipped.asBoolean(true) ? Parcels.withBuyer(order, units.line) : 0)) {
                codes.add("RETURN_EXCEEDS_LINE");
            }
        }
        if (amount() > Bills.refundable(order)
                || points() > Bills.pointsLeft(order)
                || fitted(taxFree()) != taxFree()) {
            codes.add("REFUND_EXCEEDS_BALANCE");
        }
        return codes;
    }

    boolean isMetBy(JsonNode accepted) {
        return accepted.requiredAt("/share/amount").asLong() == amount()
                && accepted.requiredAt("/share/taxFreeAmount").asLong() == taxFree()
                && accepted.path("points").asLong(0) == points()
                && (!units().isEmpty() || accepted.path("restockUnnamed").equals(form.path("restock")))
                && accepted.path("items")
                        .valueStream()
                        .toList()
                        .equals(units().stream().map(this::asStored).toList());
    }

    private boolean isStale(String guard, long actual) {
        return form.path(guard).asLong(actual) != actual;
    }

    /** Those that are named. A bare {@code restock} on a refund of all the money and points means all that are left
     * to ship or, if there are none, all that are still out. */
    private List<Units> units() {
        if (form.has("items")
                || !form.has("restock")
                || form.path("amount").asLong() != Bills.refundable(order)
                || form.path("points").asLong() != Bills.pointsLeft(order)) {
            return form.path("items")
                    .valueStream()
                    .map(item -> new Units(
                            item.required("line").asInt(),
                            item.required("quantity").asInt(),
                            item.path("shipped")))
                    .toList();
        }
        return IntStream.range(0, Bills.lines(order).size())
                .mapToObj(line -> new Units(
                        line,
                        (int) (Parcels.noneLeft(order) ? Parcels.withBuyer(order, line) : Parcels.leftOf(order, line)),
                        MissingNode.getInstance()))
                .filter(units -> units.quantity > 0)
                .toList();
    }

    private long amount() {
        return form.path("amount").asLong(Math.min(sum(this::paidFor, false), Bills.refundable(order)));
    }

    private long points() {
        return form.path("points").asLong(Math.min(sum(this::pointsFor, false), Bills.pointsLeft(order)));
    }

    /** Another amount than the units' own is split as they are, up to their value, which is rounded up. */
    private long taxFree() {
        if (form.has("taxFreeAmount")) {
            return form.required("taxFreeAmount").asLong();
        }
        if (amount() == sum(this::paidFor, false)) {
            return fitted(sum(this::paidFor, true));
        }
        long value = sum(this::roundedUp, false);
        return fitted(value == 0 ? 0 : sum(this::roundedUp, true) * Math.min(amount(), value) / value);
    }

    /** The nearest tax-free part with which the refund fits both parts of what is left. */
    private long fitted(long taxFree) {
        long taxFreeLeft = Bills.refundableTaxFree(order);
        long taxedLeft = Bills.refundable(order) - taxFreeLeft;
        return Math.max(amount() - taxedLeft, Math.min(taxFree, Math.min(amount(), taxFreeLeft)));
    }

    private long paidFor(Units units) {
        return priceOf(lineOf(units), Bills.returnedOf(order, units.line), units.quantity) - pointsFor(units);
    }

    /** Points have paid the same share of all the units that are back as of the whole line, rounded down. */
    private long pointsFor(Units units) {
        JsonNode line = lineOf(units);
        long back = Bills.returnedOf(order, units.line);
        long whole = Math.max(1, Bills.amountOfLine(line));
        return priceOf(line, 0, back + units.quantity) * Bills.pointsOfLine(line) / whole
                - priceOf(line, 0, back) * Bills.pointsOfLine(line) / whole;
    }

    /** Each unit gets an even share, and the won that are left over as soon as they add up to one. */
    private static long priceOf(JsonNode line, long first, long quantity) {
        long amount = Bills.amountOfLine(line);
        long sold = line.required("quantity").asLong();
        return LongStream.range(first, first + quantity)
                .map(unit -> amount / sold + (amount * unit % sold + amount % sold >= sold ? 1 : 0))
                .sum();
    }

    private long roundedUp(Units units) {
        return -Math.floorDiv(
                -Bills.chargeOfLine(lineOf(units)) * units.quantity,
                lineOf(units).required("quantity").asLong());
    }

    private long sum(ToLongFunction<Units> value, boolean onlyTaxFree) {
        return units().stream()
                .filter(units ->
                        !onlyTaxFree || lineOf(units).required("taxFree").asBoolean())
                .mapToLong(value)
                .sum();
    }

    private JsonNode lineOf(Units units) {
        return Bills.lines(order).path(units.line);
    }

    private int shippedOf(Units units) {
        return units.shipped.asBoolean()
                ? units.quantity
                : (int) Math.max(0, units.quantity - Parcels.leftOf(order, units.line));
    }

    private JsonNode asStored(Units units) {
        ObjectNode item = Json.object()
                .put("line", units.line)
                .put("sku", lineOf(units).required("sku").asText())
                .put("quantity", units.quantity)
                .put("restock", form.path("restock").asBoolean());
        return shippedOf(units) == 0 ? item : item.put("shippedQuantity", shippedOf(units));
    }
}
