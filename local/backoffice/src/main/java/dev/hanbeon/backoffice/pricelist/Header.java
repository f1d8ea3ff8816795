package dev.hanbeon.backoffice.pricelist;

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
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Which column holds what. Case, spaces, punctuation and a unit in brackets do not matter in a name. */
final class Header {
    enum Field implements Titled {
        SKU("sku", "productcode", "itemcode", "상품코드", "품목코드", "제품코드", "품번"),
        /** It serves as the SKU in a file that has no other. */
        SELLERS_CODE("판매자상품코드", "자체상품코드", "판매자관리코드"),
        NAME("name", "productname", "itemname", "상품명", "상품명기본", "품목명", "제품명", "품명"),
        PRICE("price", "unitprice", "가격", "판매가", "판매가격", "단가"),
        DIGITAL("digital", "디지털", "디지털상품", "디지털여부", "디지털상품여부"),
        MAX_PER_BUYER("maxperbuyer", "1인구매한도"),
        SALE_STARTS_AT("salestartsat", "판매시작일시"),
        SALE_ENDS_AT("saleendsat", "판매종료일시"),
        DROP("drop", "드롭"),
        RECEIVED("received", "입고", "입고수량", "입고량"),
        /** Units that may be a delivery or a count. */
        STOCK(
                "stock",
                "quantity",
                "qty",
                "available",
                "재고",
                "재고수량",
                "재고량",
                "현재고",
                "현재고수량",
                "현재재고",
                "실재고",
                "가용재고",
                "상품재고",
                "수량");

        @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
        private final List<String> titles;

        Field(String... titles) {
            this.titles = List.of(titles);
        }

        @Override
        public List<String> titles() {
            return titles;
        }
    }

    private static final String REMARKS = Titled.REMARKS + "|원|₩|krw|won|%|y/n|(부가세|vat) ?포함";

    private final SheetLine line;
    private final Map<Field, Integer> columns = new EnumMap<>(Field.class);
    private final Map<Integer, TaxColumn> taxColumns = new TreeMap<>();
    private final Map<Integer, SaleColumn> saleColumns = new TreeMap<>();
    private final List<Integer> unknownColumns = new ArrayList<>();
    private final List<Flaw> flaws = new ArrayList<>();

    private Header(SheetLine line) {
        this.line = line;
    }

    /** Empty unless the line names a SKU and something to import with it. */
    static Optional<Header> of(SheetLine line, Set<String> ignored) {
        Header header = new Header(line);
        List<String> ignoredKeys = ignored.stream().map(SheetCell::key).toList();
        IntStream.range(0, line.cells().size())
                .filter(column -> !ignoredKeys.contains(SheetCell.key(header.title(column))))
                .forEach(header::place);
        Integer sellersCode = header.columns.remove(Field.SELLERS_CODE);
        if (sellersCode != null) {
            header.columns.putIfAbsent(Field.SKU, sellersCode);
        }
        boolean enough = header.has(Field.SKU)
                && (header.columns.keySet().stream().anyMatch(field -> field != Field.SKU && field != Field.NAME)
                        || !header.taxColumns.isEmpty()
                        || !header.saleColumns.isEmpty());
        return enough ? Optional.of(header) : Optional.empty();
    }

    /** Keeps the one column of units that fits what the operator said, as {@link Field#STOCK}, and says what it holds. */
    Meaning chooseUnits(Meaning stated) {
        Integer received = columns.remove(Field.RECEIVED);
        if (received == null || (stated.isCount() && has(Field.STOCK))) {
            return stated;
        }
        if (stated.isCount()) {
            refuse(received, Wording.of("stock.deliveryAsCount"));
        } else if (stated == Meaning.UNSTATED && has(Field.STOCK)) {
            refuse(received, Wording.of("stock.twoColumns", title(column(Field.STOCK))));
        }
        columns.put(Field.STOCK, received);
        return Meaning.DELIVERY;
    }

    SheetLine line() {
        return line;
    }

    boolean has(Field field) {
        return columns.containsKey(field);
    }

    /** The field's column or, if the file lacks it, the SKU's. */
    int column(Field field) {
        return columns.getOrDefault(field, requireNonNull(columns.get(Field.SKU)));
    }

    Map<Integer, TaxColumn> taxColumns() {
        return taxColumns;
    }

    Map<Integer, SaleColumn> saleColumns() {
        return saleColumns;
    }

    /** Those whose titles say nothing to the import, and that the operator has not left out. */
    List<Integer> unknownColumns() {
        return unknownColumns;
    }

    List<Flaw> flaws() {
        return flaws;
    }

    /** The titles of the columns that are not read. */
    List<String> others() {
        return IntStream.range(0, line.cells().size())
                .filter(column -> !columns.containsValue(column)
                        && !taxColumns.containsKey(column)
                        && !saleColumns.containsKey(column))
                .mapToObj(this::title)
                .filter(title -> !title.isEmpty())
                .toList();
    }

    Flaw flaw(long lineNumber, int column, Wording message) {
        return line.flawBelow(lineNumber, column, message);
    }

    Flaw flaw(long lineNumber, Field field, Wording message) {
        return flaw(lineNumber, column(field), message);
    }

    private void place(int column) {
        String title = Titled.without(REMARKS, title(column));
        String key = SheetCell.key(title);
        Optional<Field> field = Titled.among(Field.values(), title);
        Optional<TaxColumn> tax = TaxColumn.named(key);
        Optional<SaleColumn> sale = SaleColumn.named(key);
        if (field.isPresent()) {
            if (columns.putIfAbsent(field.get(), column) != null && field.get() != Field.SELLERS_CODE) {
                refuse(column, Wording.of("column.twice"));
            }
        } else if (tax.isPresent()) {
            taxColumns.put(column, tax.get());
        } else if (sale.isPresent()) {
            saleColumns.put(column, sale.get());
        } else if (TaxColumn.isMentionedIn(title)) {
            refuse(column, Wording.of("prices.unknownTaxColumn"));
        } else if (SaleColumn.isMentionedIn(key)) {
            refuse(column, Wording.of("prices.unknownSaleColumn"));
        } else {
            unknownColumns.add(column);
        }
    }

    private void refuse(int column, Wording message) {
        flaws.add(flaw(line.number(), column, message));
    }

    private String title(int column) {
        return line.text(column);
    }
}
