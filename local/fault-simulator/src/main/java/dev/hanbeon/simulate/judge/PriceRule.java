package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** P1, before any charge: one request makes one order, at the price that the judge works out for itself. */
final class PriceRule extends Rule {
    static final String BY_BUYER = "POST /v1/orders";
    static final String BY_SHOP = "POST /admin/orders";

    private static final long LEAST_CHARGE = 100;

    private final Map<String, String> ordersByKey = new HashMap<>();

    /** The keys of which some try was not plainly refused. */
    private final Set<String> mayHaveOrdered = new HashSet<>();

    PriceRule(Bench bench) {
        super(bench);
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        by.serves(BY_BUYER, BY_SHOP)
                .ifPresent(ask -> changes.stream()
                        .filter(change -> change.inserts("order"))
                        .forEach(change -> placed(ask, change.after())));
    }

    @Override
    public void replied(ApiExchange exchange) {
        boolean places = List.of(BY_BUYER, BY_SHOP).contains(exchange.route());
        if (places && (exchange.succeeded() || exchange.isUnclear())) {
            mayHaveOrdered.add(exchange.ask().scopedKey());
        } else if (places) {
            require(
                    isTrueRefusal(exchange),
                    Check.ORDER_REFUSED_TRULY,
                    () -> exchange.request() + " got " + exchange.reply());
        }
        if (exchange.succeeded() && (places || exchange.route().endsWith("/{orderId}/attempts"))) {
            String orderId = places ? exchange.text("orderId") : exchange.ask().parameter("orderId");
            require(
                    rows().one(orderId, "order")
                            .filter(order -> Bills.hasAmounts(exchange.reply(), order))
                            .isPresent(),
                    Check.PRICE_SHOWN,
                    () -> exchange.path() + " shows " + exchange.reply());
        }
    }

    @Override
    void atRest() {
        require(
                mayHaveOrdered.containsAll(ordersByKey.keySet())
                        && rows().all("order").size() == ordersByKey.size(),
                Check.NO_ORDER_UNASKED,
                () -> mayHaveOrdered.size() + " keys made "
                        + rows().all("order").size() + " orders");
    }

    private void placed(ApiRequest ask, StoredRow order) {
        String first = ordersByKey.putIfAbsent(ask.scopedKey(), order.subject());
        require(
                first == null,
                Check.ONE_ORDER_A_KEY,
                () -> ask.scopedKey() + " made " + first + " and " + order.subject());
        JsonNode lines = Bills.lines(order);
        JsonNode items = ask.body().path("items");
        long gross = Bills.sum(lines, Bills::grossOf);
        Coupons coupons = new Coupons(evidence, ask, gross);
        long price = gross
                - coupons.discount()
                - Bills.sum(items, item -> item.path("discountAmount").asLong())
                + Bills.feesOf(ask.body());
        require(
                lines.size() == items.size()
                        && IntStream.range(0, lines.size()).allMatch(i -> isAsAsked(lines.get(i), items.get(i), ask))
                        && Bills.amountOf(order) == price
                        && ask.body().path("expectedAmount").asLong(price) == price
                        && !isTooSmall(price),
                Check.PRICED,
                () -> order + " should cost " + price + ", and is stored as " + order.at("purchase", "bill"));
        require(
                coupons.mayAllApply(),
                Check.COUPON_APPLIES,
                () -> order + " has " + ask.body().path("couponCodes"));
        if (ask.body().has("couponCodes")) {
            // Rounding errors, times the total. If the right lines were rounded up, they span a won at most.
            LongSummaryStatistics errors = lines.valueStream()
                    .mapToLong(line ->
                            line.path("discountAmount").asLong() * gross - Bills.grossOf(line) * coupons.discount())
                    .summaryStatistics();
            require(errors.getMax() - errors.getMin() <= gross, Check.DISCOUNT_SPREAD, () -> order + " has " + lines);
        }
    }

    private boolean isAsAsked(JsonNode line, JsonNode item, ApiRequest ask) {
        return line.required("sku").asText().equals(skuOf(item))
                && line.required("quantity").asLong()
                        == item.required("quantity").asLong()
                && line.required("amount").asLong() == Bills.amountOfLine(line)
                && offers(item, ask)
                        .anyMatch(offer ->
                                priceOf(offer) == line.required("unitPrice").asLong()
                                        && offer.required("taxFree").asBoolean()
                                                == line.required("taxFree").asBoolean());
    }

    private boolean isTrueRefusal(ApiExchange refused) {
        ApiRequest ask = refused.ask();
        Stream<Coupons> carts = grosses(ask).stream().map(gross -> new Coupons(evidence, ask, gross));
        return switch (refused.code()) {
            case "UNKNOWN_SKU" -> grosses(ask).isEmpty();
            case "COUPON_NOT_ACTIVE" -> carts.anyMatch(Coupons::mayBeInactive);
            case "COUPON_NOT_APPLICABLE" -> carts.anyMatch(coupons -> !coupons.allTakeSomethingOff());
            // The tallies are read one by one, so any moment's count may be the one that refused it.
            case "COUPON_EXHAUSTED" -> carts.anyMatch(coupons -> coupons.haveLimit("maxUses"));
            case "COUPON_ALREADY_USED" -> carts.anyMatch(coupons -> coupons.haveLimit("maxUsesPerBuyer"));
            case "AMOUNT_TOO_SMALL" -> totals(ask).anyMatch(PriceRule::isTooSmall);
            case "PRICE_CHANGED" ->
                totals(ask)
                        .anyMatch(total -> total == refused.number("amount")
                                && total != ask.body().path("expectedAmount").asLong(total));
            case "NOT_ON_SALE" ->
                ask.body()
                                .path("items")
                                .valueStream()
                                .anyMatch(item -> skuOf(item).equals(refused.text("sku")))
                        && !evidence.since(ask.at(), refused.text("sku"), "product")
                                .allMatch(CatalogRule::isOnSale);
            case "MERCHANT_ORDER_EXISTS" ->
                evidence.since(ask.at(), refused.text("orderId"), "order")
                        .anyMatch(order -> CatalogRule.hasNumber(order, ask)
                                && !order.status().equals("CANCELLED"));
            default -> false;
        };
    }

    /** What the cart may have come to before discounts, while prices changed. Empty if an item has no price. */
    private Set<Long> grosses(ApiRequest ask) {
        Set<Long> sums = Set.of(0L);
        for (JsonNode item : ask.body().path("items")) {
            sums = sums.stream()
                    .flatMap(sum -> offers(item, ask)
                            .map(offer -> sum
                                    + priceOf(offer) * item.required("quantity").asLong()))
                    .collect(Collectors.toSet());
        }
        return sums;
    }

    private Stream<Long> totals(ApiRequest ask) {
        long stated = Bills.feesOf(ask.body())
                - Bills.sum(
                        ask.body().path("items"),
                        item -> item.path("discountAmount").asLong());
        return grosses(ask).stream().map(gross -> gross + stated - new Coupons(evidence, ask, gross).discount());
    }

    /** The shop's own line, or each state of the product since the request was sent. */
    private Stream<JsonNode> offers(JsonNode item, ApiRequest ask) {
        return item.has("unitPrice")
                ? Stream.of(item)
                : evidence.since(ask.at(), skuOf(item), "product").map(StoredRow::at);
    }

    private static long priceOf(JsonNode offer) {
        return offer.path(offer.has("unitPrice") ? "unitPrice" : "price").asLong();
    }

    private static String skuOf(JsonNode item) {
        return Evidence.composed(item.required("sku").asText());
    }

    private static boolean isTooSmall(long amount) {
        return amount > 0 && amount < LEAST_CHARGE;
    }
}
