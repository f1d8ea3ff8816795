package dev.hanbeon.backoffice.pricelist;

import dev.hanbeon.backoffice.sheets.SheetCell;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways in which a column says whether a product is on sale. */
enum SaleColumn {
    SELLING("(pc|모바일)?(쇼핑몰|상품|품목)?((판매|진열|전시|노출)(상태|여부|유무|구분)?|판매중|판매가능(여부)?)|(상품)?상태|사용여부"
            + "|(on|for)sale|(sales?|selling|display|product)?status|selling|display|active|enabled|published|visible"),
    /** Its "no" is no reason to sell: a product that is not sold out may be off sale all the same. */
    STOPPED("(상품)?(품절|판매중지|판매중단|판매종료|단종|숨김)(상태|여부|유무)?|soldout|offsale|discontinued|hidden");

    private static final Pattern MENTION = Pattern.compile("(판매|판매가능|진열|전시|게시|활성화?|중지|품절)(상태|여부)|노출상태|판매(중[지단]|설정)"
            + "|(sales?|selling)(status|state)|visibility|availability");
    private static final Pattern ON =
            Pattern.compile("(판매|진열|전시|노출|사용)(중|함|가능)?|정상|공개|on|(on|for)?sale|selling|active");
    private static final Pattern OFF = Pattern.compile(
            "(판매|진열|전시|노출|사용)(안함|중지|중단|종료|대기|금지|불가)|[미비](판매|진열|전시|노출|사용|공개)"
                    + "|(일시|임시)?품절|중지|단종|숨김|삭제|승인대기|off(sale)?|soldout|outofstock|suspension|inactive|draft|archived|discontinued|hidden");

    private static final Pattern PLAINLY_OFF = Pattern.compile("판매(안함|중지|중단|종료|금지|불가)|단종|offsale|discontinued");

    /** Smart Store's 상품상태 tells new goods from used ones. */
    private static final Pattern CONDITION = Pattern.compile("[신새]상품|중고(상품)?");

    private final Pattern titles;

    SaleColumn(String titles) {
        this.titles = Pattern.compile(titles);
    }

    static Optional<SaleColumn> named(String key) {
        return Stream.of(values())
                .filter(column -> column.titles.matcher(key).matches())
                .findFirst();
    }

    static boolean isMentionedIn(String key) {
        return MENTION.matcher(key).find();
    }

    /** Whether a cell means off sale under any title. */
    static boolean saysOffSale(String word) {
        return PLAINLY_OFF.matcher(word).matches();
    }

    /** Null if the cell leaves it open. */
    @Nullable
    Boolean onSale(String cell) {
        String word = SheetCell.key(cell);
        boolean on = ON.matcher(word).matches();
        boolean off = OFF.matcher(word).matches();
        if (this == STOPPED) {
            // "On" and "off" could speak of the stop or of the sale.
            boolean isWord = (on || off) && !word.matches("on|off");
            boolean stopped = isWord ? off : Cells.yesOrNo(cell, "정상", "품절");
            return stopped ? Boolean.FALSE : null;
        }
        if (CONDITION.matcher(word).matches()) {
            return null;
        }
        return on || (!off && Cells.yesOrNo(cell, "판매중", "판매중지"));
    }
}
