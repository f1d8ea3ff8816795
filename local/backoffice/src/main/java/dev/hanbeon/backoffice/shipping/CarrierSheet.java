package dev.hanbeon.backoffice.shipping;

import dev.hanbeon.backoffice.pricelist.Cells;
import dev.hanbeon.backoffice.sheets.BadCell;
import dev.hanbeon.backoffice.sheets.Flaw;
import dev.hanbeon.backoffice.sheets.SheetCell;
import dev.hanbeon.backoffice.sheets.SheetFile;
import dev.hanbeon.backoffice.sheets.SheetLine;
import dev.hanbeon.backoffice.sheets.UnreadableFile;
import dev.hanbeon.backoffice.sheets.Wording;
import dev.hanbeon.platform.http.Text;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A file of tracking numbers, read whole: its good rows, and what is wrong with the others. */
public final class CarrierSheet {
    /**
     * @param references what the row calls its order, by column
     * @param carrier empty if it is not known
     * @param line of the order; with neither it nor a SKU, the row stands for all that is left
     * @param shippedBefore the units of the line that had left when the sheet was exported
     */
    record Entry(
            long number,
            Map<SheetColumn, String> references,
            String carrier,
            String trackingNumber,
            @Nullable Integer line,
            @Nullable String sku,
            @Nullable Integer quantity,
            @Nullable Integer shippedBefore) {}

    final CarrierHeader header;
    final List<Entry> entries = new ArrayList<>();
    final List<Flaw> flaws = new ArrayList<>();

    /** Rows of items that have no tracking number yet. */
    int waitingRows;

    private final @Nullable String usualCarrier;
    private final Map<Long, String> unmarkedNumbers = new HashMap<>();

    private CarrierSheet(CarrierHeader header, @Nullable String usualCarrier) {
        this.header = header;
        this.usualCarrier = usualCarrier;
        flaws.addAll(header.flaws);
    }

    /**
     * @param carrier of the rows that name none
     * @param ignored the titles of columns to leave out
     * @throws UnreadableFile whose message continues a sentence that starts with the file's name
     */
    public static CarrierSheet read(SheetFile file, @Nullable String carrier, Set<String> ignored) {
        SheetFile.Body<CarrierHeader> body =
                file.below(line -> CarrierHeader.of(line, ignored), Wording.of("shipments.header"));
        if (carrier == null && !body.header.has(SheetColumn.CARRIER)) {
            throw new UnreadableFile("shipments.noCarrierColumn");
        }
        CarrierSheet sheet = new CarrierSheet(body.header, carrier);
        body.forEachRow(sheet::add, sheet.flaws);
        sheet.refuseRoundedNumbers();
        if (sheet.entries.isEmpty() && sheet.flaws.isEmpty()) {
            throw new UnreadableFile("shipments.noNumbers");
        }
        return sheet;
    }

    public static boolean isCarrier(String name) {
        return Text.line(TrackingNumbers.MAX_CHARS).allows(name);
    }

    private void add(SheetLine row) {
        SheetCell tracking = header.cell(row, SheetColumn.TRACKING_NUMBER);
        if (tracking.text().isEmpty()) {
            // The warehouse's own sheet lists what is still to pack, and a carrier's only what has left.
            if (header.has(SheetColumn.LINE)) {
                waitingRows += header.cell(row, SheetColumn.LINE).text().matches("\\d+") && namesOrder(row) ? 1 : 0;
            } else {
                flaws.add(header.flaw(row.number(), SheetColumn.TRACKING_NUMBER, Wording.of("cell.blank")));
            }
            return;
        }
        int flawsBefore = flaws.size();
        Map<SheetColumn, String> references = references(row);
        String carrier = carrier(row);
        String number = header.read(row, SheetColumn.TRACKING_NUMBER, TrackingNumbers::read, flaws);
        Integer line = header.read(row, SheetColumn.LINE, cell -> whole(cell, 0), flaws);
        // Beside a line it is only a check, so it does not matter if Excel has spoilt it.
        String sku = line == null ? header.read(row, SheetColumn.SKU, cell -> cell, flaws) : null;
        Integer quantity =
                header.namesItems() ? header.read(row, SheetColumn.QUANTITY, cell -> whole(cell, 1), flaws) : null;
        Integer before = header.read(row, SheetColumn.SHIPPED_BEFORE, cell -> whole(cell, 0), flaws);
        if (quantity != null && line == null && sku == null && flaws.size() == flawsBefore) {
            flaws.add(header.flaw(
                    row.number(),
                    header.has(SheetColumn.LINE) ? SheetColumn.LINE : SheetColumn.SKU,
                    Wording.of("cell.blank")));
        }
        if (carrier != null && number != null && flaws.size() == flawsBefore) {
            entries.add(new Entry(row.number(), references, carrier, number, line, sku, quantity, before));
            if (tracking.kind() == SheetCell.Kind.PLAIN) {
                unmarkedNumbers.put(row.number(), number);
            }
        }
    }

    private boolean namesOrder(SheetLine row) {
        return header.orderColumns().stream()
                .map(column -> header.cell(row, column).text())
                .anyMatch(text -> !text.isEmpty() && !Cells.saysTotal(text));
    }

    /** One good reference is enough. */
    private Map<SheetColumn, String> references(SheetLine row) {
        Map<SheetColumn, String> references = new EnumMap<>(SheetColumn.class);
        List<Flaw> faults = new ArrayList<>();
        for (SheetColumn column : header.orderColumns()) {
            String reference = header.read(row, column, cell -> cell, faults);
            if (reference != null) {
                references.put(column, reference);
            }
        }
        if (references.isEmpty()) {
            flaws.add(
                    faults.isEmpty()
                            ? header.flaw(row.number(), header.orderColumns().get(0), Wording.of("cell.blank"))
                            : faults.get(0));
        }
        return references;
    }

    private @Nullable String carrier(SheetLine row) {
        if (!header.cell(row, SheetColumn.CARRIER).text().isEmpty()) {
            return header.read(row, SheetColumn.CARRIER, TrackingNumbers::line, flaws);
        }
        if (usualCarrier == null && header.has(SheetColumn.LINE)) {
            // The warehouse's own sheet comes back as it is, with nothing but its numbers filled in.
            return "";
        }
        if (usualCarrier == null) {
            flaws.add(header.flaw(row.number(), SheetColumn.CARRIER, Wording.of("shipments.noCarrier")));
        }
        return usualCarrier;
    }

    private void refuseRoundedNumbers() {
        Predicate<String> rounded = TrackingNumbers.roundedAmong(List.copyOf(unmarkedNumbers.values()));
        unmarkedNumbers.forEach((line, number) -> {
            if (rounded.test(number)) {
                flaws.add(header.flaw(line, SheetColumn.TRACKING_NUMBER, new BadCell("tracking.zeros").about(number)));
            }
        });
    }

    private static int whole(String cell, int least) {
        int value = (int) Cells.units(cell);
        if (value < least) {
            throw new BadCell("shipments.noUnits");
        }
        return value;
    }
}
