package dev.hanbeon.backoffice.pricelist;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;

/**
 * What one row does to its SKU's stock.
 *
 * @param from the units that were on sale when the row was planned
 * @param adjustmentsSeen how many adjustments the SKU had then
 * @param key settles a race with another run of the same file, which the plan's read cannot
 */
public record StockStep(Effect effect, long from, long to, int adjustmentsSeen, String reason, String key) {
    private static final int MAX_TRIES = 20;

    public enum Effect {
        NONE,
        ADDED,
        COUNTED,
        CORRECTED,
        /** An earlier run of this delivery or count has applied the row. */
        DONE_BEFORE,
        /** Someone else counted the SKU while the import ran, and that count stands. */
        OVERTAKEN
    }

    static StockStep leaving(Effect effect, long available) {
        return new StockStep(effect, available, available, 0, "", "");
    }

    public long delta() {
        return to - from;
    }

    StockStep withEffect(Effect other) {
        return new StockStep(other, from, to, adjustmentsSeen, reason, key);
    }

    /** Returns what was done. */
    StockStep apply(ApiConnection admin, String sku, String actor) {
        ObjectNode body = Json.object().put("actor", actor).put("reason", reason);
        try {
            return switch (effect) {
                case NONE, DONE_BEFORE, OVERTAKEN -> this;
                case ADDED, CORRECTED ->
                    doneAs(admin.post(path("/admin/stock/{}/adjustments", sku), body.put("delta", delta()), key));
                case COUNTED -> count(admin, sku, body);
            };
        } catch (ApiException e) {
            if (!e.is(ErrorCode.IDEMPOTENCY_KEY_REUSED)) {
                throw e;
            }
            // A colleague's run got there first. If its file held another figure, this row is not applied.
            StockHistory now = StockHistory.read(admin, sku);
            if (now.adjustments().stream().skip(adjustmentsSeen).noneMatch(this::isThisStep)) {
                throw e;
            }
            return leaving(Effect.DONE_BEFORE, now.available());
        }
    }

    /** What was sold or came back since the plan is carried over: failing would invite a second run that undoes it. */
    private StockStep count(ApiConnection admin, String sku, ObjectNode body) {
        long expected = from;
        for (int tried = 1; ; tried++) {
            body.put("available", Math.max(0, expected + delta())).put("expectedAvailable", expected);
            try {
                return doneAs(admin.put(path("/admin/stock/{}", sku), body, key));
            } catch (ApiException e) {
                if (!e.is(ErrorCode.CHANGED_MEANWHILE) || tried == MAX_TRIES) {
                    throw e;
                }
                expected = e.problem().path("available").asLong();
                if (StockHistory.read(admin, sku).countedAfter(adjustmentsSeen)) {
                    return leaving(Effect.OVERTAKEN, expected);
                }
            }
        }
    }

    /** A count's reason holds its figure, and a delivery's does not. */
    private boolean isThisStep(JsonNode adjustment) {
        return adjustment.at("/audit/reason").asText().equals(reason)
                && (StockHistory.holdsFigure(reason) || adjustment.path("delta").asLong() == delta());
    }

    private StockStep doneAs(JsonNode adjustment) {
        long available = adjustment.path("available").asLong();
        return new StockStep(
                effect, available - adjustment.path("delta").asLong(), available, adjustmentsSeen, reason, key);
    }
}
