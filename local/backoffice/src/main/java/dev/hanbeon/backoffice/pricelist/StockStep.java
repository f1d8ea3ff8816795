package dev.hanbeon.backoffice.pricelist;

import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.StockApi;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import dev.hanbeon.contracts.api.inventory.AdjustmentView;
import dev.hanbeon.contracts.api.inventory.CountRequest;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What one row does to its SKU's stock.
 *
 * @param from the units that were on sale when the row was planned
 * @param held set if the row counts the shelves
 * @param adjustmentsSeen how many adjustments the SKU had then
 * @param key settles a race with another run of the same file, which the plan's read cannot
 */
public record StockStep(
        Effect effect, long from, long to, @Nullable Held held, int adjustmentsSeen, String reason, String key) {
    private static final int MAX_TRIES = 20;

    /** What orders held when the import began. A parcel that is recorded later is not in its count. */
    public record Held(long units, Instant at) {}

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
        return new StockStep(effect, available, available, null, 0, "", "");
    }

    public long delta() {
        return to - from;
    }

    StockStep withEffect(Effect other) {
        return new StockStep(other, from, to, held, adjustmentsSeen, reason, key);
    }

    StockStep besideHeld(Held units) {
        return new StockStep(effect, from, to, units, adjustmentsSeen, reason, key);
    }

    /** Returns what was done. */
    StockStep apply(StockApi stock, String sku, String actor) {
        try {
            return switch (effect) {
                case NONE, DONE_BEFORE, OVERTAKEN -> this;
                case ADDED, CORRECTED -> doneAs(stock.adjust(sku, new AdjustmentRequest(delta(), actor, reason), key));
                case COUNTED -> count(stock, sku, actor);
            };
        } catch (ApiException e) {
            if (!e.is(ErrorCode.IDEMPOTENCY_KEY_REUSED)) {
                throw e;
            }
            // A colleague's run got there first. If its file held another figure, this row is not applied.
            StockHistory now = StockHistory.read(stock, sku);
            if (now.adjustments().stream().skip(adjustmentsSeen).noneMatch(this::isThisStep)) {
                throw e;
            }
            return leaving(Effect.DONE_BEFORE, now.available());
        }
    }

    /** What was sold, shipped or returned since the plan is carried over: a second run would undo it. */
    private StockStep count(StockApi stock, String sku, String actor) {
        long expected = from + (held == null ? 0 : held.units());
        for (int tried = 1; ; tried++) {
            long units = Math.max(0, expected + delta());
            CountRequest request = held == null
                    ? new CountRequest(units, expected, actor, reason)
                    : CountRequest.ofShelves(units, expected, held.at(), actor, reason);
            try {
                return doneAs(stock.count(sku, request, key));
            } catch (ApiException e) {
                if (!e.is(ErrorCode.CHANGED_MEANWHILE) || tried == MAX_TRIES) {
                    throw e;
                }
                expected =
                        e.problem().path(held == null ? "available" : "onHand").asLong();
                if (StockHistory.read(stock, sku).countedAfter(adjustmentsSeen)) {
                    return leaving(
                            Effect.OVERTAKEN, e.problem().path("available").asLong());
                }
            }
        }
    }

    /** A count's reason holds its figure, and a delivery's does not. */
    private boolean isThisStep(AdjustmentView adjustment) {
        return reason.equals(adjustment.audit().reason())
                && (StockHistory.holdsFigure(reason) || adjustment.delta() == delta());
    }

    private StockStep doneAs(AdjustmentView adjustment) {
        long available = adjustment.available();
        return new StockStep(effect, available - adjustment.delta(), available, held, adjustmentsSeen, reason, key);
    }
}
