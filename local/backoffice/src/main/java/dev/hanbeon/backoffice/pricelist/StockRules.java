package dev.hanbeon.backoffice.pricelist;

import dev.hanbeon.backoffice.pricelist.StockHistory.Import;
import dev.hanbeon.backoffice.pricelist.StockStep.Effect;
import dev.hanbeon.backoffice.sheets.BadCell;
import dev.hanbeon.backoffice.sheets.SheetCell;
import dev.hanbeon.backoffice.sheets.Wording;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.terminal.Format;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Decides what a row's units do to the stock, from what earlier imports did. Where that is unclear, it refuses. */
final class StockRules {
    /** An older delivery of the same units is taken to be another one, unless it is the SKU's latest. */
    private static final Duration CORRECTIONS_END = Duration.ofDays(31);

    private static final Wording SAY_WHICH = Wording.of("stock.sayWhich");

    private final Meaning meaning;
    private final boolean named;
    private final String deliveryName;
    private final String countName;
    private final Instant now;

    StockRules(PriceFile file, @Nullable String name, Instant now) {
        meaning = file.meaning();
        named = name != null;
        deliveryName = name == null ? file.deliveryFingerprint() : SheetCell.clean(name);
        countName = name == null ? file.countFingerprint() : SheetCell.clean(name);
        this.now = now;
    }

    String name() {
        return meaning.isCount() ? countName : deliveryName;
    }

    StockStep decide(String sku, long units, StockHistory history) {
        StockStep step = switch (meaning) {
            case DELIVERY -> asDelivery(sku, units, history);
            case AVAILABLE, ON_HAND -> asCount(sku, units, history);
            case UNSTATED -> eitherWay(sku, units, history);
        };
        if (step.to() < 0) {
            throw new BadCell("stock.belowZero", -step.delta(), step.from());
        }
        if (step.delta() > 0 && step.to() > Cells.MAX) {
            throw new BadCell("stock.tooMany", Cells.MAX);
        }
        return step;
    }

    private StockStep eitherWay(String sku, long units, StockHistory history) {
        StockStep delivery;
        StockStep count;
        try {
            delivery = asDelivery(sku, units, history);
            count = asCount(sku, units, history);
        } catch (BadCell unclear) {
            throw new BadCell("stock.eitherRepeats", SAY_WHICH);
        }
        if (delivery.to() != count.to()) {
            throw new BadCell("stock.eitherDiffers", delivery.to(), count.to(), SAY_WHICH);
        }
        // Written as a count under the delivery's name, the row is recognised by a later run of either kind.
        return delivery.effect() == Effect.ADDED ? delivery.withEffect(Effect.COUNTED) : delivery;
    }

    private StockStep asDelivery(String sku, long units, StockHistory history) {
        List<Import> deliveries = history.deliveries();
        String reason = StockHistory.deliveryReason(deliveryName);
        Optional<Import> own = find(deliveries, deliveryName);
        if (own.isPresent()) {
            return again(sku, units, history, own.get(), reason, "--delivery");
        }
        if (units == 0) {
            return StockStep.leaving(Effect.NONE, history.available());
        }
        for (int i = deliveries.size() - 1; i >= 0 && !named; i--) {
            Import earlier = deliveries.get(i);
            boolean recent =
                    i == deliveries.size() - 1 || now.isBefore(earlier.at().plus(CORRECTIONS_END));
            if (recent && earlier.units() == units) {
                throw repeats("stock.sameDelivery", earlier);
            }
        }
        return step(Effect.ADDED, history, history.available() + units, reason, deliveryName, sku);
    }

    private StockStep asCount(String sku, long units, StockHistory history) {
        boolean shelves = meaning == Meaning.ON_HAND;
        List<Import> counts = history.counts(shelves);
        Optional<Import> own = find(counts, countName).or(() -> find(counts, deliveryName));
        String reason = StockHistory.countReason(shelves, countName, units);
        if (own.isPresent()) {
            return again(sku, units, history, own.get(), reason, "--count");
        }
        long held = shelves ? heldWithin(units, history) : 0;
        if (!named && history.available() + held != units) {
            Import latest = counts.isEmpty() ? null : counts.get(counts.size() - 1);
            if (latest != null && latest.units() == units) {
                throw repeats("stock.sameCount", latest);
            }
            if (find(history.deliveries(), deliveryName)
                    .filter(Import::foundNoStock)
                    .isPresent()) {
                throw new BadCell("stock.wasDelivery");
            }
        }
        return shelves
                ? step(Effect.COUNTED, history, units - held, reason, "on-hand", countName, sku)
                        .besideHeld(new StockStep.Held(held, now))
                : step(Effect.COUNTED, history, units, reason, "count", countName, sku);
    }

    private static long heldWithin(long units, StockHistory history) {
        Long held = history.held();
        if (held == null) {
            throw new BadCell("stock.heldUnknown");
        }
        if (units < held) {
            throw new BadCell("stock.belowHeld", held);
        }
        return held;
    }

    /** A correction moves the stock by the difference, so it keeps every sale since the first run. */
    private StockStep again(String sku, long units, StockHistory history, Import own, String reason, String option) {
        long delta = units - own.units();
        long sequence = own.first().sequence();
        if (delta == 0) {
            return StockStep.leaving(Effect.DONE_BEFORE, history.available());
        }
        if (!named) {
            throw new BadCell("stock.correctedSince", own.units(), option, own.name());
        }
        if (history.countedAfter(sequence) || history.adjustedByHandAfter(sequence, delta)) {
            throw new BadCell("stock.maybeCorrected", own.units());
        }
        String round = Integer.toString(own.writes());
        String kind = meaning == Meaning.ON_HAND ? "on-hand" : option;
        return step(Effect.CORRECTED, history, history.available() + delta, reason, kind, own.name(), sku, round);
    }

    private static StockStep step(Effect effect, StockHistory history, long to, String reason, String... identity) {
        return new StockStep(
                effect,
                history.available(),
                to,
                null,
                history.adjustments().size(),
                reason,
                "import-" + Keys.digest(identity));
    }

    private static BadCell repeats(String messageKey, Import earlier) {
        return new BadCell(
                messageKey, Format.time(earlier.at()), "'" + earlier.name().replace("'", "'\\''") + "'");
    }

    private static Optional<Import> find(List<Import> imports, String name) {
        return imports.stream().filter(one -> one.name().equals(name)).findFirst();
    }
}
