package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.StoredRow;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** P3 for a count of the shelves: news of what happened before it moves the units on sale, and not those on hand. */
final class RecountRule extends Rule {
    RecountRule(Bench bench) {
        super(bench);
    }

    @Override
    public void changed(Change change) {
        StoredRow before = change.before();
        StoredRow after = change.after();
        if (before == null || !after.is("reservation")) {
            return;
        }
        for (String sku : after.at("items").findValuesAsText("sku")) {
            long made = unitsOf(after, "recounted", sku) - unitsOf(before, "recounted", sku);
            long owed = parcelsShown(before, after, sku) - returnsShown(before, after, sku);
            boolean soldOut = rows().about(sku, "stock").stream().anyMatch(stock -> stock.number("available") == 0);
            require(
                    made == owed || (owed < made && made <= 0 && soldOut),
                    Check.COUNT_OUTLIVES_LATE_NEWS,
                    () -> after + " put " + made + " of " + sku + " on sale for the last count, and not " + owed);
        }
    }

    /** Of the units whose parcels it has just heard of, those that left before the count. */
    private long parcelsShown(StoredRow before, StoredRow after, String sku) {
        long heard = unitsOf(after, "shipped", sku);
        long known = unitsOf(before, "shipped", sku);
        Optional<Instant> count = heard == known ? Optional.empty() : countOf(sku, before, before.has("releasedAt"));
        if (count.isEmpty()) {
            return 0;
        }
        StoredRow order = rows().one(after.subject(), "order").orElseThrow();
        long sent = 0;
        long shown = 0;
        for (JsonNode parcel : Parcels.of(order)) {
            long units = parcel.path("items")
                    .valueStream()
                    .filter(item -> Bills.lines(order)
                            .path(item.required("line").asInt())
                            .required("sku")
                            .asText()
                            .equals(sku))
                    .mapToLong(item -> item.required("quantity").asLong())
                    .sum();
            sent += units;
            shown += sent <= heard && timeOf(parcel.required("shippedAt")).isBefore(count.get()) ? units : 0;
        }
        return Math.max(0, shown - known);
    }

    private long returnsShown(StoredRow before, StoredRow after, String sku) {
        List<JsonNode> known =
                before.optional("returns", "refundIds").valueStream().toList();
        return after.optional("returns", "refundIds")
                .valueStream()
                .filter(refundId -> !known.contains(refundId))
                .flatMap(refundId -> evidence.accepted(after.subject(), refundId.asText()))
                .filter(refund -> countOf(
                                sku, before, before.optional("restocked").asBoolean())
                        .filter(timeOf(refund.at("createdAt"))::isBefore)
                        .isPresent())
                .flatMap(refund -> refund.at("request", "items").valueStream())
                .filter(item -> item.required("sku").asText().equals(sku))
                .mapToLong(item -> item.path("shippedQuantity").asLong(0))
                .sum();
    }

    /** When the SKU was last counted, if that was on the shelves and before any release that brought the same news. */
    private Optional<Instant> countOf(String sku, StoredRow reservation, boolean releaseTold) {
        return rows().about(Evidence.composed(sku), "adjustment").stream()
                .filter(row -> row.optional("counted").asBoolean())
                .max(Comparator.comparingLong(row -> row.number("sequence")))
                .filter(row -> row.has("onHand"))
                .map(row -> timeOf(row.at("audit", "at")))
                .filter(at -> !releaseTold || at.isBefore(timeOf(reservation.at("releasedAt"))));
    }

    private static long unitsOf(StoredRow reservation, String figure, String sku) {
        return reservation.optional("holding", figure, sku).asLong(0);
    }

    private static Instant timeOf(JsonNode text) {
        return Instant.parse(text.asText());
    }
}
