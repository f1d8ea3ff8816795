package dev.hanbeon.backoffice.shipping;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.backoffice.sheets.Flaw;
import dev.hanbeon.backoffice.sheets.SheetCell;
import dev.hanbeon.backoffice.sheets.SheetLine;
import dev.hanbeon.backoffice.sheets.Titled;
import dev.hanbeon.backoffice.sheets.Wording;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Which column of a carrier's sheet holds what. */
final class CarrierHeader {
    private static final List<SheetColumn> READ = List.of(
            SheetColumn.ORDER_ID,
            SheetColumn.MERCHANT_ORDER_ID,
            SheetColumn.LINE,
            SheetColumn.SKU,
            SheetColumn.SHIPPED_BEFORE,
            SheetColumn.QUANTITY,
            SheetColumn.CARRIER,
            SheetColumn.TRACKING_NUMBER);

    final SheetLine line;
    final List<Flaw> flaws = new ArrayList<>();
    private final Map<SheetColumn, Integer> columns = new EnumMap<>(SheetColumn.class);

    private CarrierHeader(SheetLine line) {
        this.line = line;
    }

    /** Empty unless the line names an order and a tracking number. */
    static Optional<CarrierHeader> of(SheetLine line, Set<String> ignored) {
        CarrierHeader header = new CarrierHeader(line);
        List<String> ignoredKeys = ignored.stream().map(SheetCell::key).toList();
        for (int place = 0; place < line.width(); place++) {
            SheetColumn column = Titled.among(SheetColumn.values(), line.text(place))
                    .filter(READ::contains)
                    .orElse(null);
            if (column != null
                    && !ignoredKeys.contains(SheetCell.key(line.text(place)))
                    && header.columns.putIfAbsent(column, place) != null) {
                header.flaws.add(line.flawBelow(line.number(), place, Wording.of("column.twice")));
            }
        }
        return header.has(SheetColumn.TRACKING_NUMBER) && !header.orderColumns().isEmpty()
                ? Optional.of(header)
                : Optional.empty();
    }

    boolean has(SheetColumn column) {
        return columns.containsKey(column);
    }

    /** Without a line or a SKU, a quantity is as likely to count boxes as units. */
    boolean namesItems() {
        return has(SheetColumn.LINE) || has(SheetColumn.SKU);
    }

    List<SheetColumn> orderColumns() {
        return Stream.of(SheetColumn.ORDER_ID, SheetColumn.MERCHANT_ORDER_ID)
                .filter(this::has)
                .toList();
    }

    /** Blank if the file lacks the column. */
    SheetCell cell(SheetLine row, SheetColumn column) {
        return row.cell(columns.getOrDefault(column, Integer.MAX_VALUE));
    }

    <T> @Nullable T read(SheetLine row, SheetColumn column, Function<String, @Nullable T> reader, List<Flaw> faults) {
        return row.read(columns.getOrDefault(column, Integer.MAX_VALUE), reader, line, faults);
    }

    /** In the column or, if the file lacks it, the tracking number's. */
    Flaw flaw(long lineNumber, SheetColumn column, Wording message) {
        return line.flawBelow(
                lineNumber, requireNonNull(columns.get(has(column) ? column : SheetColumn.TRACKING_NUMBER)), message);
    }
}
