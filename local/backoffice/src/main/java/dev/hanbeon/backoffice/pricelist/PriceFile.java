package dev.hanbeon.backoffice.pricelist;

import dev.hanbeon.backoffice.pricelist.Header.Field;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.terminal.Format;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A file of prices and stock, read whole: its good rows, and what is wrong with the others. */
public final class PriceFile {
    static final int MAX_ROWS = 250_000;
    private static final int MAX_TITLE_LINES = 50;
    private static final int MAX_TERM_CHARS = 20;

    /** A null is a blank cell, which changes nothing. */
    public record Row(
            long line,
            String sku,
            @Nullable String name,
            @Nullable Long price,
            @Nullable Boolean taxFree,
            @Nullable Boolean onSale,
            @Nullable Long units) {}

    private final Header header;
    private final Meaning meaning;
    private final char separator;
    private final List<Row> rows = new ArrayList<>();
    private final List<Flaw> flaws = new ArrayList<>();
    private final Map<String, Long> lineOfSku = new HashMap<>();
    private final Set<Integer> refusedColumns = new HashSet<>();
    private int rowsRead;

    private PriceFile(Header header, Meaning stated, char separator) {
        this.header = header;
        this.meaning = header.chooseUnits(stated);
        this.separator = separator;
        flaws.addAll(header.flaws());
    }

    /**
     * @param ignored the titles of columns to leave out
     * @throws UnreadableFile whose message continues a sentence that starts with the file's name
     */
    public static PriceFile read(Path file, String encoding, Meaning stated, Set<String> ignored) {
        String text = CsvFile.decode(file, encoding);
        for (char separator : new char[] {',', ';', '\t'}) {
            CsvFile sheet = new CsvFile(text, separator);
            Optional<Header> header = headerOf(sheet, ignored);
            if (header.isPresent()) {
                return new PriceFile(header.get(), stated, separator).fill(sheet);
            }
        }
        throw new UnreadableFile("has no header in its first " + MAX_TITLE_LINES + " lines, read as " + encoding
                + " (see --encoding). One row must name the column sku (상품코드) and another, such as price (판매가),"
                + " received (입고수량) or stock (재고수량), between commas, semicolons or tabs.");
    }

    public Meaning meaning() {
        return meaning;
    }

    public List<Row> rows() {
        return rows;
    }

    public List<Flaw> flaws() {
        return flaws;
    }

    public List<String> ignoredColumns() {
        return header.others();
    }

    Header header() {
        return header;
    }

    /** Names the delivery by its units alone, so that neither a price, the order of rows nor the way of saving matters. */
    String deliveryFingerprint() {
        return fingerprint(1);
    }

    /** In a count, a row of 0 says something too. */
    String countFingerprint() {
        return fingerprint(0);
    }

    private String fingerprint(long leastUnits) {
        return Keys.digest(rows.stream()
                .filter(entry -> entry.units() != null && entry.units() >= leastUnits)
                .map(entry -> entry.sku() + " " + entry.units())
                .sorted()
                .toArray(String[]::new));
    }

    private static Optional<Header> headerOf(CsvFile sheet, Set<String> ignored) {
        List<Header> found = new ArrayList<>();
        try {
            sheet.read(line -> {
                Header.of(line, ignored).ifPresent(found::add);
                return found.isEmpty() && line.number() < MAX_TITLE_LINES;
            });
        } catch (UnreadableFile e) {
            // Quoted cells do not parse under another separator than their own.
            return Optional.empty();
        }
        return found.stream().findFirst();
    }

    private PriceFile fill(CsvFile sheet) {
        sheet.read(line -> {
            if (line.number() > header.lineNumber()) {
                add(line);
            }
            return true;
        });
        if (rowsRead == 0) {
            throw new UnreadableFile("has no rows under its header.");
        }
        return this;
    }

    private void add(CsvFile.Line line) {
        if (++rowsRead > MAX_ROWS) {
            throw new UnreadableFile("has more than " + Format.number(MAX_ROWS) + " rows. Split it.");
        }
        if (isShifted(line)) {
            flaws.add(header.flaw(
                    line.number(),
                    header.width(),
                    "the row has more cells than the header. Put a value such as \"12,000\" in quotation marks"));
            return;
        }
        int flawsBefore = flaws.size();
        String sku = value(line, Field.SKU, Cells::sku);
        if (line.cell(header.column(Field.SKU)).isEmpty()) {
            flaws.add(header.flaw(line.number(), Field.SKU, "is blank"));
        }
        Long earlier = sku == null ? null : lineOfSku.putIfAbsent(sku, line.number());
        if (earlier != null) {
            flaws.add(header.flaw(
                    line.number(), Field.SKU, "'" + sku + "' is also on line " + earlier + ": keep one row for a SKU"));
        }
        String name = value(line, Field.NAME, Cells::name);
        Long price = value(line, Field.PRICE, Cells::won);
        Long units = value(line, Field.STOCK, Cells::units);
        Boolean taxFree = taxFree(line);
        Boolean onSale = onSale(line);
        refuseUnreadTerms(line, Boolean.TRUE.equals(taxFree), Boolean.FALSE.equals(onSale));
        if (sku != null && flaws.size() == flawsBefore) {
            rows.add(new Row(line.number(), sku, name, price, taxFree, onSale, units));
        }
    }

    private @Nullable Boolean taxFree(CsvFile.Line line) {
        Boolean taxFree = null;
        for (Map.Entry<Integer, TaxColumn> column : header.taxColumns().entrySet()) {
            Boolean said = value(line, column.getKey(), column.getValue()::taxFree);
            if (taxFree == null) {
                taxFree = said;
            } else if (said != null && !said.equals(taxFree)) {
                flaws.add(header.flaw(
                        line.number(),
                        column.getKey(),
                        "contradicts an earlier column about tax: correct one, or leave it out with --ignore"));
            }
        }
        return taxFree;
    }

    /** Exports have several such columns, and any one of them stops a sale. */
    private @Nullable Boolean onSale(CsvFile.Line line) {
        Boolean onSale = null;
        for (Map.Entry<Integer, SaleColumn> column : header.saleColumns().entrySet()) {
            Boolean said = value(line, column.getKey(), column.getValue()::onSale);
            if (said != null && !Boolean.FALSE.equals(onSale)) {
                onSale = said;
            }
        }
        return onSale;
    }

    /** A title such as 구분 says nothing, so only its cells show that leaving it out would tax rice. */
    private void refuseUnreadTerms(CsvFile.Line line, boolean taxFree, boolean offSale) {
        for (int column : header.unknownColumns()) {
            String cell = line.cell(column);
            String word = cell.length() > MAX_TERM_CHARS ? "" : Cells.key(cell);
            if (!taxFree && TaxColumn.saysTaxFree(word)) {
                refuseOnce(line, column, "tax-free", "과세구분");
            } else if (!offSale && SaleColumn.saysOffSale(word)) {
                refuseOnce(line, column, "off sale", "판매상태");
            }
        }
    }

    private void refuseOnce(CsvFile.Line line, int column, String term, String title) {
        if (refusedColumns.add(column)) {
            flaws.add(header.flaw(
                    line.number(),
                    column,
                    "'" + line.cell(column) + "' says that the product is " + term
                            + ", in a column that the import does not read: say it under " + title + Header.WAY_OUT));
        }
    }

    /** An unquoted 12,500 becomes two cells and pushes the rest along, even if only a blank falls off the end. */
    private boolean isShifted(CsvFile.Line line) {
        List<String> cells = line.cells();
        if (cells.stream().skip(header.width()).anyMatch(cell -> !cell.isEmpty())) {
            return true;
        }
        return separator == ','
                && cells.size() > header.cellCount()
                && IntStream.range(1, cells.size())
                        .anyMatch(i -> cells.get(i - 1).matches("\\D?\\d{1,3}")
                                && cells.get(i).matches("\\d{3}\\D?"));
    }

    private <T> @Nullable T value(CsvFile.Line line, Field field, Function<String, @Nullable T> reader) {
        return header.has(field) ? value(line, header.column(field), reader) : null;
    }

    private <T> @Nullable T value(CsvFile.Line line, int column, Function<String, @Nullable T> reader) {
        String cell = line.cell(column);
        try {
            return cell.isEmpty() ? null : reader.apply(cell);
        } catch (IllegalArgumentException e) {
            flaws.add(header.flaw(
                    line.number(),
                    column,
                    "'" + (cell.length() > 40 ? cell.substring(0, 40) + "..." : cell) + "' " + e.getMessage()));
            return null;
        }
    }
}
