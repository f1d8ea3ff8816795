package dev.hanbeon.backoffice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.backoffice.sheets.Sheets;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.contracts.json.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

class OrderExportTest extends WarehouseTest {
    private static List<List<String>> sheetOf(String csv) {
        return Sheets.rowsOf(csv.getBytes(UTF_8));
    }

    private List<List<String>> workbook() throws IOException {
        return Sheets.rowsOf(Files.readAllBytes(folder.resolve("out.xlsx")));
    }

    private String toWorkbook() {
        return " --xlsx " + folder.resolve("out.xlsx");
    }

    @Test
    void theSheetHasWholeAddressesAndOnlyWhatIsLeftToShip() throws IOException {
        String orderId = order("0042", 3, 1, 2);
        shop.takeOneBack(orderId, 1_000, true);
        shop.refund(orderId, "'amount':1000,'items':[{'line':1,'quantity':1}],'restock':true")
                .expect(202);
        stack.settle();

        String csv = desk.text("orders export --status PAID");
        desk.text("orders export --status PAID" + toWorkbook());

        assertThat(csv).contains(",'0042,", ",김하나,'01012345678,'06236,서울 강남구 테헤란로 1,'3-1,'=문 앞,");
        assertThat(workbook()).isEqualTo(sheetOf(csv));
        assertThat(column(workbook(), "line")).containsExactly("0", "2");
        assertThat(column(workbook(), "quantity")).containsExactly("2", "2");
        assertThat(status(orderId)).isEqualTo(OrderStatus.PAID);
    }

    @Test
    void whatChangesAfterTheListIsReadIsJudgedByPreparing() {
        String moved = order("moved", 1);
        String cancelled = order("cancelled", 1);
        String refunded = order("refunded", 1);
        String taken = order("taken", 1);
        before("POST /admin/orders/", () -> {
            shop.operator
                    .put(
                            "/admin/orders/" + moved + "/recipient",
                            Json.write(new Recipient("김두리", "0212345678", "48058", "부산", null, null)))
                    .expect(200);
            shop.cancel(cancelled).expect(200);
            shop.takeOneBack(refunded, 1_000, true);
            shop.operator
                    .post("/admin/orders/" + taken + "/prepare", "{\"reason\":\"Warehouse sheet other\"}")
                    .expect(200);
        });

        Desk.Run run = desk.run("orders export --status PAID --prepare").expect(0);

        assertThat(column(sheetOf(run.out()), "orderId")).containsExactly(moved);
        assertThat(column(sheetOf(run.out()), "address1")).containsExactly("부산");
        assertThat(status(moved)).isEqualTo(OrderStatus.PREPARING);
        assertThat(run.err())
                .contains(cancelled + ": it is cancelled", refunded + ": all of its units", taken + ": someone else");
    }

    @Test
    void anInterruptedExportKeepsWhatItPreparedAndTheSameCommandFinishesIt() throws IOException {
        String earlier = order("earlier", 1);
        desk.text("orders export --prepare");
        String first = order("first", 1);
        String second = order("second", 1);
        desk.refused = call -> call.startsWith("POST /admin/orders/" + second);

        assertThat(desk.run("orders export --prepare" + toWorkbook()).expect(1).err())
                .contains("run the same command again");
        assertThat(column(workbook(), "orderId")).containsExactly(first);

        // As if the process had been killed before it wrote anything.
        Files.delete(folder.resolve("out.xlsx"));
        desk.refused = call -> false;
        String batch = desk.json("orders export --prepare" + toWorkbook())
                .path("batch")
                .asText();

        assertThat(column(workbook(), "orderId")).containsExactly(first, second).doesNotContain(earlier);
        assertThat(sheetOf(desk.text("orders export --batch " + batch)))
                .containsExactlyInAnyOrderElementsOf(workbook());
        assertThat(folder.toFile().list()).containsExactly("out.xlsx");
    }

    @Test
    void nothingIsPreparedForAFileThatCannotBeWrittenOrWouldReplaceASheet() throws IOException {
        order("1", 1);
        Files.writeString(folder.resolve("out.xlsx"), "an earlier batch");

        assertThat(refusalOf("orders export --prepare" + toWorkbook())).contains("it exists");
        assertThat(refusalOf("orders export --prepare --xlsx " + folder.resolve("no/out.xlsx")))
                .contains("folder does not exist");
    }

    @Test
    void aSecondExportCannotWriteTheFileOfOneThatIsRunning() throws IOException {
        order("1", 1);
        try (BatchMarker running = new BatchMarker(folder.resolve("out.xlsx"))) {
            running.begin(null, "first");

            assertThat(refusalOf("orders export --prepare" + toWorkbook())).contains("another export");
        }
    }

    @Test
    void aDaysMoneyIsTheSameInBothFormats() throws IOException {
        order("1", 2);

        desk.text("day today" + toWorkbook());

        assertThat(workbook()).isEqualTo(sheetOf(desk.text("day today --csv")));
        assertThat(column(workbook(), "charged")).containsExactly("2000", "2000");
    }
}
