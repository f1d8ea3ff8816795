package dev.hanbeon.backoffice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.sheets.Sheets;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.stack.scenarios.Shop;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.Row;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Three sales of 12,000 won by two methods, one of them refunded, a charge in dollars, and a sale on the next day. */
class MonthCommandTest extends DeskTest {
    @BeforeEach
    void sell() {
        stack.advance(Duration.ofMinutes(1));
        desk.paidOrder(1);
        shop.cancel(desk.paidOrder(1)).expect(200);
        shop.confirm(shop.authenticate(shop.order(1, false), Card.TRANSFER)).expect(200);
        Shop.Authenticated usual = shop.authenticate(shop.order(1, false), Card.GOOD);
        String dollars = stack.toss().authenticate(usual.tossOrderId(), "Tea", "USD", 1_200_000, 0, Card.GOOD);
        shop.confirm(new Shop.Authenticated(usual.tossOrderId(), dollars, usual.amount()))
                .expect(402);
        stack.advance(Duration.ofMinutes(2));
        stack.clock().advance(Duration.ofDays(1));
        stack.advance(Duration.ofMinutes(2));
        desk.paidOrder(1);
    }

    @Test
    void everyTotalIsTheSumOfTheWorkbooksRowsAndOfTheConsolesSums(@TempDir Path folder) throws IOException {
        Path file = folder.resolve("march.xlsx");
        JsonNode month = desk.json("month 2027-03 --xlsx " + file);

        assertThat(List.of("/sales", "/refunds", "/net", "/totals/vat", "/totals/fees", "/owed"))
                .map(path -> month.at(path).asLong())
                .containsExactly(48_000L, 12_000L, 36_000L, 3 * 1_091L, 2 * 396L, 36_000L - 2 * 396);
        assertThat(month).isEqualTo(desk.json("month 2027-03"));
        assertThat(month).isEqualTo(shop.operator.get("/admin/months/2027-03").json());
        try (ReadableWorkbook book = new ReadableWorkbook(file.toFile())) {
            List<Row> entries = rows(book, "Entries");
            Map<String, String> summary = rows(book, "Summary").stream()
                    .collect(Collectors.toMap(row -> row.getCellText(0), row -> row.getCellText(1)));
            for (String name : List.of("sales", "refunds", "net", "supplyValue", "vat", "taxFree", "fees", "payout")) {
                assertThat(List.of(
                                sum(entries, name), sum(rows(book, "Methods"), name), Long.valueOf(summary.get(name))))
                        .as(name)
                        .containsOnly(month.path("totals").path(name).asLong());
            }
            assertThat(sum(entries, "owed")).isEqualTo(month.path("owed").asLong());
            assertThat(List.of(sum(rows(book, "Payouts"), "payout"), sum(rows(book, "Deposits"), "amount")))
                    .containsOnly(24_000L - 2 * 396);
            assertThat(summary).containsEntry("status", "PROVISIONAL");
        }
    }

    @Test
    void theCsvEndsInItsTotalsAndTheTextSaysWhyItIsProvisional() {
        List<List<String>> rows = Sheets.rowsOf(desk.text("month 2027-03 --csv").getBytes(UTF_8));
        assertThat(rows.get(rows.size() - 1)).startsWith("2027-03", "TOTAL", "", "48000", "12000", "36000");
        assertThat(rows).anySatisfy(row -> assertThat(row).contains("NOT_IN_WON"));

        assertThat(desk.text("month 2027-03"))
                .containsPattern("TRANSFER +12,000원 +0원 +10,909원 +1,091원")
                .contains("provisional", "not over: 2027-03-02 ~ 2027-03-31");
        assertThat(desk.run("month March").expect(2).err()).contains("such as 2027-03");
    }

    @Test
    void explainTellsAnOrdersSettlementsAndAuditFailsOnAWrongOneUntilItIsAccepted() {
        String order = desk.paidOrder(1);
        String key = desk.json("payments show " + order)
                .at("/money/0/transactionKey")
                .asText();
        stack.toss().misstateSettlement(key, 11_000);
        shop.cancel(order).expect(200);
        stack.advance(Duration.ofMinutes(1));
        stack.clock().advance(Duration.ofDays(1));
        stack.advance(Duration.ofMinutes(2));

        assertThat(desk.text("explain " + order))
                .contains(
                        "Toss settled the charge of 11,000원: it keeps 363원, and pays out 10,637원 on 2027-03-07",
                        "Toss settled the refund of 12,000원: it takes 11,604원 from the payout of 2027-03-07",
                        "Toss settled 11,000원 for an entry of 12,000원; see the comparison of 2027-03-02");
        assertThat(desk.run("audit").expect(3).out()).contains("settlements: 7", "settled-as-booked", order);

        String id = desk.json("payments show " + order)
                .at("/settlements/differences/0/differenceId")
                .asText();
        shop.operator
                .post(
                        "/admin/comparisons/2027-03-02/differences/" + id + "/acknowledge",
                        "{\"actor\":\"kim\",\"reason\":\"Agreed with Toss\"}")
                .expect(200);
        assertThat(desk.text("audit")).contains("No differences.");
        assertThat(desk.text("explain " + order)).contains("accepted in the comparison of 2027-03-02");
    }

    private static List<Row> rows(ReadableWorkbook book, String sheet) throws IOException {
        return book.findSheet(sheet).orElseThrow().read();
    }

    private static long sum(List<Row> rows, String title) {
        int column = rows.get(0).stream().map(cell -> cell.getText()).toList().indexOf(title);
        return rows.stream()
                .skip(1)
                .mapToLong(row -> row.getCell(column).asNumber().longValueExact())
                .sum();
    }
}
