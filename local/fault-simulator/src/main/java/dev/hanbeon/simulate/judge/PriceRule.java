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

    private static final String[] QUOTES = {"POST /v1/quotes", "POST /admin/quotes"};
    private static final long LEAST_CHARGE = 100;

    private final Map<String, String> ordersByKey = new HashMap<>();

    /** The keys of which some try was not plainly refused. */
    private final Set<String> mayHaveOrdered = new HashSet<>();

    PriceRule(Bench bench) {
        super(bench);
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        require(
                by.serves(QUOTES).isEmpty(),
                Check.QUOTE_HOLDS_NOTHING,
                () -> by + " wrote " + changes.size() + " rows");
        by.serves(BY_BUYER, BY_SHOP)
                .ifPresent(ask -> changes.stream()
                        .filter(change -> change.inserts("order"))
                        .forEach(change -> placed(ask, change.after())));
    }

    @Override
    public void replied(ApiExchange exchange) {
        boolean places = List.of(BY_BUYER, BY_SHOP).contains(exchange.route());
        boolean quotes = List.of(QUOTES).contains(exchange.route()) && !exchange.isUnclear();
        if (places && (exchange.succeeded() || exchange.isUnclear())) {
            mayHaveOrdered.add(exchange.ask().scopedKey());
        } else if (quotes && exchange.succeeded()) {
            long amount = exchange.reply().required("amount").asLong();
            require(
                    totals(exchange.ask()).anyMatch(total -> total == amount),
                    Check.QUOTED_TRULY,
                    () -> exchange.request() + " was quoted at " + amount);
        } else if (places || quotes) {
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
        long goods = Bills.sum(lines, Bills::grossOf) - ownDiscounts(ask);
        Coupons coupons = new Coupons(evidence, ask, goods);
        long fee = Bills.feesOf(order.at("purchase", "bill"));
        long price = goods - coupons.discount() + fee - pointsIn(ask);
        require(
                lines.size() == items.size()
                        && IntStream.range(0, lines.size()).allMatch(i -> isAsAsked(lines.get(i), items.get(i), ask))
                        && fees(ask, goods).anyMatch(due -> due == fee)
                        && order.optional("purchase", "metadata")
                                .equals(ask.body().path("metadata"))
                        && Bills.amountOf(order) == price
                        && ask.body().path("expectedAmount").asLong(price) == price
                        && price >= 0
                        && !isTooSmall(price),
                Check.PRICED,
                () -> order + " should cost " + (price - fee) + " and one of the fees "
                        + fees(ask, goods).toList() + ", and is stored as " + order.at("purchase", "bill"));
        require(
                coupons.mayAllApply(),
                Check.COUPON_APPLIES,
                () -> order + " has " + ask.body().path("couponCodes"));
        if (ask.body().has("couponCodes")) {
            // Rounding errors, times the total. If the right lines were rounded up, they span a won at most.
            LongSummaryStatistics errors = IntStream.range(0, lines.size())
                    .mapToLong(i -> {
                        long own = items.path(i).path("discountAmount").asLong();
                        long share = lines.get(i).required("discountAmount").asLong() - own;
                        return share * goods - (Bills.grossOf(lines.get(i)) - own) * coupons.discount();
                    })
                    .summaryStatistics();
            require(errors.getMax() - errors.getMin() <= goods, Check.DISCOUNT_SPREAD, () -> order + " has " + lines);
        }
    }

    private boolean isAsAsked(JsonNode line, JsonNode item, ApiRequest ask) {
        return line.required("sku").asText().equals(skuOf(item))
                && line.required("quantity").asLong()
                        == item.required("quantity").asLong()
                && line.path("metadata").equals(item.path("metadata"))
                && line.required("amount").asLong() == Bills.amountOfLine(line)
                && offers(item, ask)
                        .anyMatch(offer ->
                                priceOf(offer) == line.required("unitPrice").asLong()
                                        && offer.required("taxFree").asBoolean()
                                                == line.required("taxFree").asBoolean());
    }

    private boolean isTrueRefusal(ApiExchange refused) {
        ApiRequest ask = refused.ask();
        Stream<Coupons> carts = goodsTotals(ask).stream().map(goods -> new Coupons(evidence, ask, goods));
        DropTerms limits = new DropTerms(evidence, ask);
        return switch (refused.code()) {
            case "UNKNOWN_SKU" -> goodsTotals(ask).isEmpty();
            case "COUPON_NOT_ACTIVE" -> carts.anyMatch(Coupons::mayBeInactive);
            case "COUPON_NOT_APPLICABLE" -> carts.anyMatch(coupons -> !coupons.allTakeSomethingOff());
            // The tallies are read one by one, so any moment's count may be the one that refused it.
            case "COUPON_EXHAUSTED" -> carts.anyMatch(coupons -> coupons.haveLimit("maxUses"));
            case "COUPON_ALREADY_USED" -> carts.anyMatch(coupons -> coupons.haveLimit("maxUsesPerBuyer"));
            case "AMOUNT_TOO_SMALL" -> totals(ask).anyMatch(PriceRule::isTooSmall);
            case "POINTS_EXCEED_TOTAL" -> totals(ask).anyMatch(total -> total < 0);
            case "PRICE_CHANGED" ->
                totals(ask)
                        .anyMatch(total -> total == refused.number("amount")
                                && total != ask.body().path("expectedAmount").asLong(total));
            case "NOT_ON_SALE" ->
                namesItsSku(refused)
                        && Stream.of("OFF_SALE", "NOT_STARTED", "ENDED")
                                .anyMatch(status -> limits.mayHaveStatus(refused.text("sku"), status));
            case "SOLD_OUT" -> namesItsSku(refused) && limits.mayHaveStatus(refused.text("sku"), "SOLD_OUT");
            case "BUYER_LIMIT" -> namesItsSku(refused) && limits.mayPassLimit(refused.text("sku"));
            case "TOO_MANY_UNPAID_ORDERS" -> limits.mayHaveTooManyUnpaid();
            case "MERCHANT_ORDER_EXISTS" ->
                evidence.since(ask.at(), refused.text("orderId"), "order")
                        .anyMatch(order -> CatalogRule.hasNumber(order, ask)
                                && !order.status().equals("CANCELLED"));
            default -> false;
        };
    }

    private static boolean namesItsSku(ApiExchange refused) {
        return refused.request()
                .path("items")
                .valueStream()
                .anyMatch(item -> skuOf(item).equals(refused.text("sku")));
    }

    /** What the goods may have come to before coupons, while prices changed. Empty if an item has no price. */
    private Set<Long> goodsTotals(ApiRequest ask) {
        Set<Long> sums = Set.of(-ownDiscounts(ask));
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
        return goodsTotals(ask).stream()
                .flatMap(goods -> fees(ask, goods)
                        .map(fee -> goods + fee - pointsIn(ask) - new Coupons(evidence, ask, goods).discount()));
    }

    /** The shop's own fees, or the shipping fee by each state of the setting since the request was sent. */
    private Stream<Long> fees(ApiRequest ask, long goods) {
        if (ask.body().has("buyerId") || rows().all("shipping-fee").isEmpty()) {
            return Stream.of(Bills.feesOf(ask.body()));
        }
        return evidence.since(ask.at(), "shipping", "shipping-fee")
                .map(terms -> goods >= terms.optional("freeFrom").asLong(Long.MAX_VALUE) ? 0 : terms.number("fee"));
    }

    private static long pointsIn(ApiRequest ask) {
        return ask.body().path("points").asLong(0);
    }

    private static long ownDiscounts(ApiRequest ask) {
        return Bills.sum(
                ask.body().path("items"), item -> item.path("discountAmount").asLong());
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
