package dev.hanbeon.backoffice.pricelist;

import dev.hanbeon.backoffice.sheets.BadCell;
import dev.hanbeon.backoffice.sheets.SheetCell;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ways in which a column says whether a product is tax-free. What "yes" means depends on its title. */
enum TaxColumn {
    EXEMPT("taxfree|taxexempt|vatfree|vatexempt|(부가세)?(면세|비과세)(상품)?(여부|유무)?"),
    TAXED("taxable|taxed|(부가세)?과세(상품|대상)?(여부|유무)?"),
    /** Cafe24 writes it in letters: A for taxed, with the rate after a bar, B for exempt and C for zero-rated. */
    CLASS("과세구분"),
    KIND("(tax|vat)(type|status|class|category)?|과세유형|과세타입|(과세면세|과면세)(구분|여부)?|면세구분|(부가세|부가가치세|세금)(구분|유형|여부)?"),
    RATE("(tax|vat)rate|(과|부가)?세율");

    private static final Pattern MENTION =
            Pattern.compile("(?<![가-힣])세 ?구분|과세|면세|영세|부가세|부가가치세|세금|세율|세액|(?<![a-z])(tax(es|able)?|vat)(?![a-z])");

    private static final Pattern TAX_FREE = Pattern.compile("(부가세)?(면세|비과세)(상품)?|tax(free|exempt)");

    private final Pattern titles;

    TaxColumn(String titles) {
        this.titles = Pattern.compile(titles);
    }

    static Optional<TaxColumn> named(String key) {
        return Stream.of(values())
                .filter(column -> column.titles.matcher(key).matches())
                .findFirst();
    }

    static boolean isMentionedIn(String title) {
        return MENTION.matcher(title.replaceAll("(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT))
                .find();
    }

    /** Whether a cell means tax-free under any title. */
    static boolean saysTaxFree(String word) {
        return TAX_FREE.matcher(word).matches();
    }

    boolean taxFree(String cell) {
        String word = SheetCell.key(cell);
        if (saysTaxFree(word) || word.matches("free|exempt")) {
            return true;
        }
        if (word.matches("과세(상품)?(10)?|tax(able|ed)?") || (this == RATE && cell.matches("10(\\.0+)? ?%?|0\\.10?"))) {
            return false;
        }
        if (word.matches("영세(율|상품)?|zerorated") || (this == CLASS && word.matches("c0?"))) {
            throw new BadCell("prices.zeroRated");
        }
        if (this == CLASS && word.matches("a(10)?|b0?")) {
            return word.startsWith("b");
        }
        if (this != EXEMPT && this != TAXED) {
            throw new BadCell("prices.taxWord");
        }
        return Cells.yesOrNo(cell, "면세", "과세") == (this == EXEMPT);
    }
}
