package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** P3 for the shop's own changes to stock: each is made once and as it was asked for, under the SKU's one spelling. */
final class AdjustmentRule extends Rule {
    static final String ADJUST = "POST /admin/stock/{sku}/adjustments";
    static final String COUNT = "PUT /admin/stock/{sku}";

    private final Set<String> made = new HashSet<>();

    AdjustmentRule(Bench bench) {
        super(bench);
    }

    static String skuOf(ApiRequest ask) {
        return Evidence.composed(ask.parameter("sku"));
    }

    static long deltaOf(ApiRequest ask) {
        JsonNode body = ask.body();
        return body.path("delta")
                .asLong(body.path("available").asLong()
                        - body.path("expectedAvailable").asLong());
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        for (Change change : changes) {
            String sku = change.after().subject();
            if (change.inserts("stock") || change.inserts("product")) {
                require(sku.equals(Evidence.composed(sku)), Check.ONE_SPELLING, change.after()::toString);
            }
            if (change.inserts("adjustment") && !UpgradeRule.isMerge(changes)) {
                by.serves(ADJUST, COUNT).ifPresent(ask -> adjusted(ask, changes));
            }
        }
    }

    @Override
    public void replied(ApiExchange exchange) {
        ApiRequest ask = exchange.ask();
        if (!List.of(ADJUST, COUNT).contains(ask.route()) || exchange.isUnclear()) {
            return;
        }
        LongStream states = evidence.since(ask.at(), skuOf(ask), "stock")
                .mapToLong(stock -> stock.optional("available").asLong(0));
        boolean truthful = switch (exchange.code()) {
            case "" -> made.contains(nameOf(ask));
            case "INSUFFICIENT_STOCK" -> states.anyMatch(available -> available + deltaOf(ask) < 0);
            // Without a key, a count that equals the one before it is taken for its repeat.
            case "CHANGED_MEANWHILE" ->
                (ask.idempotencyKey() == null && wasCountedAlike(ask))
                        || states.anyMatch(available -> available
                                != ask.body().path("expectedAvailable").asLong());
            default -> false;
        };
        require(truthful, Check.STOCK_ANSWERED_TRULY, () -> ask.path() + " " + ask.body() + " got " + exchange.reply());
    }

    private void adjusted(ApiRequest ask, List<Change> changes) {
        require(made.add(nameOf(ask)), Check.STOCK_MOVES_ONCE, () -> nameOf(ask));
        long after = rows().one(skuOf(ask), "stock")
                .map(stock -> stock.optional("available").asLong(0))
                .orElse(0L);
        long before = changes.stream()
                .filter(change -> change.after().is("stock"))
                .map(change -> change.before() == null
                        ? 0
                        : change.before().optional("available").asLong(0))
                .findFirst()
                .orElse(after);
        require(
                after == before + deltaOf(ask)
                        && before == ask.body().path("expectedAvailable").asLong(before),
                Check.STOCK_MOVES_AS_ASKED,
                () -> ask.body() + " took " + skuOf(ask) + " from " + before + " to " + after);
    }

    private boolean wasCountedAlike(ApiRequest ask) {
        return rows().about(skuOf(ask), "adjustment").stream()
                .anyMatch(row -> row.optional("counted").asBoolean()
                        && row.optional("delta").asLong(0) == deltaOf(ask)
                        && row.optional("available").asLong(0)
                                == ask.body().path("available").asLong());
    }

    /** The shop gives each request that has no key a reason of its own. */
    private static String nameOf(ApiRequest ask) {
        return ask.idempotencyKey() == null ? ask.body().required("reason").asText() : ask.scopedKey();
    }
}
