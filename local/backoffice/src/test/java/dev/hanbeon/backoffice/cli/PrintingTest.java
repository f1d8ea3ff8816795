package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.backoffice.sheets.CsvWriter;
import dev.hanbeon.backoffice.sheets.SheetWriter;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.Table;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class PrintingTest {
    private final StringWriter out = new StringWriter();

    @Test
    void hangulIsAlignedByItsWidthAndControlCharactersAreSpelledOut() {
        record Row(String name, String none, long price) {}
        Table<Row> table = Table.of(
                List.of(
                        Column.text("Name", Row::name),
                        Column.text("Empty", Row::none),
                        Column.won("Price", Row::price)),
                List.of(new Row("제주 녹차🍵", null, 1_200_000), new Row("a\n\033", null, 900)));
        table.print(new PrintWriter(out));

        assertThat(out.toString().lines())
                .containsExactly("NAME               PRICE", "제주 녹차🍵  1,200,000원", "a\\n<U+001B>        900원");
    }

    @Test
    void timesAreKorean() {
        assertThat(Format.time(Instant.parse("2026-02-28T15:00:00Z"))).isEqualTo("2026-03-01 00:00:00");
        assertThat(new Times.MomentReader().convert("2026-03-01 00:00").time()).isEqualTo("2026-02-28T15:00:00Z");
        assertThat(new Times.MomentReader().convert("2026-03-01T00:00:00-01:00").time())
                .isEqualTo("2026-03-01T01:00:00Z");
    }

    @Test
    void noTextBecomesAFormulaOrANumber() {
        SheetWriter sheet = new CsvWriter(out);
        sheet.add(List.of("=1+1", "+1", "-a", "@b", "\t=c", "007", "1E5", "카드, 간편", 12_000));

        sheet.finish();

        assertThat(out).hasToString("\uFEFF'=1+1,'+1,'-a,'@b,\\t=c,'007,'1E5,\"카드, 간편\",12000\r\n");
    }
}
