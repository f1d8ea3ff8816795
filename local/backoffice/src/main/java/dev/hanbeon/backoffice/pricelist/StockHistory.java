package dev.hanbeon.backoffice.pricelist;

import dev.hanbeon.backoffice.sheets.SheetCell;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.StockApi;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.inventory.AdjustmentView;
import dev.hanbeon.contracts.api.inventory.StockView;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A SKU's stock, and what imports have done to it. An adjustment's reason is the record of an import, because every
 * operator can read it. Later releases must recognise these reasons, or they would apply a file again.
 *
 * @param held null while Inventory does not know it
 * @param adjustments oldest first
 */
record StockHistory(long available, @Nullable Long held, List<AdjustmentView> adjustments) {
    private static final Pattern DELIVERY = Pattern.compile("Delivery (.+)", Pattern.DOTALL);
    private static final String ON_HAND = "On hand ";
    private static final Pattern COUNT = Pattern.compile("(?:Count|On hand) (.+): (\\d{1,10})", Pattern.DOTALL);

    /**
     * One delivery or count of the SKU.
     *
     * @param units its figure, after any corrections
     * @param writes its adjustments: the first, and one for each correction
     */
    record Import(String name, long units, AdjustmentView first, int writes) {
        Instant at() {
            return first.audit().at();
        }

        boolean foundNoStock() {
            return first.delta() == first.available();
        }

        private Import correctedTo(long figure) {
            return new Import(name, figure, first, writes + 1);
        }
    }

    /** The stock is read last, so that it includes every adjustment that was seen. */
    static StockHistory read(StockApi stock, String sku) {
        try {
            List<AdjustmentView> adjustments =
                    new ArrayList<>(stock.adjustments(sku).stream().toList());
            Collections.reverse(adjustments);
            StockView now = stock.get(sku);
            return new StockHistory(now.available(), now.held(), adjustments);
        } catch (ApiException e) {
            if (e.is(ErrorCode.NOT_FOUND)) {
                return new StockHistory(0, 0L, List.of());
            }
            throw e;
        }
    }

    static String deliveryReason(String name) {
        return "Delivery " + name;
    }

    /** It holds the figure, which the adjustment does not when a sale raced the count. */
    static String countReason(boolean shelves, String name, long units) {
        return (shelves ? ON_HAND : "Count ") + name + ": " + units;
    }

    static boolean holdsFigure(String reason) {
        return COUNT.matcher(reason).matches();
    }

    /** Oldest first. */
    List<Import> deliveries() {
        Map<String, Import> byName = new LinkedHashMap<>();
        for (AdjustmentView adjustment : adjustments) {
            Matcher delivery = DELIVERY.matcher(reasonOf(adjustment));
            if (delivery.matches()) {
                add(byName, delivery.group(1), adjustment);
            }
        }
        return List.copyOf(byName.values());
    }

    /** Those of the shelves or those of the units on sale, oldest first. A file whose two readings agreed is both
     * a delivery and a count. */
    List<Import> counts(boolean shelves) {
        Map<String, Import> byName = new LinkedHashMap<>();
        for (AdjustmentView adjustment : adjustments) {
            if (reasonOf(adjustment).startsWith(ON_HAND) != shelves) {
                continue;
            }
            Matcher count = COUNT.matcher(reasonOf(adjustment));
            Matcher delivery = DELIVERY.matcher(reasonOf(adjustment));
            if (count.matches()) {
                byName.merge(
                        count.group(1),
                        new Import(count.group(1), Long.parseLong(count.group(2)), adjustment, 1),
                        (earlier, later) -> earlier.correctedTo(later.units()));
            } else if (delivery.matches() && isCount(adjustment)) {
                add(byName, delivery.group(1), adjustment);
            }
        }
        return List.copyOf(byName.values());
    }

    /** Whether anyone counted the SKU after this many adjustments. */
    boolean countedAfter(long sequence) {
        return adjustments.stream().skip(sequence).anyMatch(StockHistory::isCount);
    }

    boolean adjustedByHandAfter(long sequence, long delta) {
        return adjustments.stream()
                .skip(sequence)
                .anyMatch(adjustment -> adjustment.delta() == delta
                        && !DELIVERY.matcher(reasonOf(adjustment)).matches()
                        && !COUNT.matcher(reasonOf(adjustment)).matches());
    }

    private static void add(Map<String, Import> byName, String name, AdjustmentView adjustment) {
        byName.merge(
                name,
                new Import(name, adjustment.delta(), adjustment, 1),
                (earlier, later) -> earlier.correctedTo(earlier.units() + later.units()));
    }

    private static boolean isCount(AdjustmentView adjustment) {
        return Boolean.TRUE.equals(adjustment.counted());
    }

    private static String reasonOf(AdjustmentView adjustment) {
        return SheetCell.clean(Objects.toString(adjustment.audit().reason(), ""));
    }
}
