package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.StoredRow;
import dev.hanbeon.simulate.engine.World;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The limits that one request may have met: by any state that a row has had, on any clock, while the request ran. */
record DropTerms(Evidence evidence, ApiRequest ask) {

    static boolean isUnpaid(StoredRow order) {
        return order.status().equals("PENDING") || order.status().equals("AWAITING_PAYMENT");
    }

    static boolean stands(StoredRow order) {
        return !order.status().equals("CANCELLED");
    }

    static boolean isByBuyer(StoredRow order) {
        return !order.at("history").path(0).has("by");
    }

    static String buyerOf(StoredRow order) {
        return order.optional("purchase", "buyerId").asText("");
    }

    static long unitsOf(String sku, JsonNode lines) {
        return Bills.units(
                lines, line -> Evidence.composed(line.required("sku").asText()).equals(sku));
    }

    static long limitOf(StoredRow product) {
        return product.optional("limits", "maxPerBuyer").asLong(Long.MAX_VALUE);
    }

    static boolean isHintedSoldOut(StoredRow product) {
        return product.optional("limits", "drop").asBoolean()
                && product.optional("hint", "soldOut").asBoolean();
    }

    String buyerId() {
        return ask.body().path("buyerId").asText(ask.principal());
    }

    Stream<StoredRow> products(String sku) {
        return evidence.since(ask.at(), sku, "product");
    }

    boolean mayHaveStatus(String sku, String saleStatus) {
        Instant earliest = ask.at().minus(World.MAX_SKEW).minusMillis(1);
        Instant latest = evidence.now().plus(World.MAX_SKEW);
        return products(sku).anyMatch(product -> {
            Instant starts = time(product, "startsAt").orElse(Instant.MIN);
            Instant ends = time(product, "endsAt").orElse(Instant.MAX);
            boolean open = CatalogRule.isOnSale(product) && !latest.isBefore(starts) && earliest.isBefore(ends);
            return switch (saleStatus) {
                case "OFF_SALE" -> !CatalogRule.isOnSale(product);
                case "NOT_STARTED" -> earliest.isBefore(starts);
                case "ENDED" -> !latest.isBefore(ends);
                case "SOLD_OUT" -> open && isHintedSoldOut(product) && hasBeenEmpty(sku);
                case "ON_SALE" -> open && !isHintedSoldOut(product);
                default -> false;
            };
        });
    }

    boolean mayPassLimit(String sku) {
        long units = unitsOf(sku, ask.body().path("items"))
                + ordersThatMayHaveBeen(DropTerms::stands)
                        .mapToLong(order -> unitsOf(sku, Bills.lines(order)))
                        .sum();
        return products(sku).anyMatch(product -> units > limitOf(product));
    }

    boolean mayHaveTooManyUnpaid() {
        return !ask.body().has("buyerId")
                && ordersThatMayHaveBeen(order -> isUnpaid(order) && isByBuyer(order))
                                .count()
                        >= evidence.settings().maxUnpaidOrders();
    }

    /** Faults can hold up the news that units are back, so only {@link DropRule#atRest} bounds the hint's lag. */
    private boolean hasBeenEmpty(String sku) {
        return evidence.since(Instant.MIN, sku, "stock").anyMatch(stock -> stock.number("available") == 0);
    }

    private Stream<StoredRow> ordersThatMayHaveBeen(Predicate<StoredRow> state) {
        return evidence.rows().all("order").stream()
                .filter(order -> evidence.since(ask.at(), order.subject(), "order")
                        .anyMatch(then -> buyerOf(then).equals(buyerId()) && state.test(then)));
    }

    private static Optional<Instant> time(StoredRow product, String field) {
        return Optional.ofNullable(product.optional("limits", field).textValue())
                .map(Instant::parse);
    }
}
