package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.pricelist.Importer;
import dev.hanbeon.backoffice.pricelist.Meaning;
import dev.hanbeon.backoffice.pricelist.PriceFile;
import dev.hanbeon.backoffice.pricelist.StockStep.Effect;
import dev.hanbeon.backoffice.sheets.SheetFile;
import dev.hanbeon.backoffice.sheets.SheetWriter;
import dev.hanbeon.backoffice.sheets.Sheets;
import dev.hanbeon.client.HanbeonClient;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ImportTest extends ImportingTest {
    private static final String PLAIN = "sku,name,price,stock\n007,녹차,12000,5\nB-2,\"똠얌, 매운맛\",3500,1200\n";

    private void assertImportedOnce() {
        assertThat(desk.text("products list"))
                .containsPattern("007 +녹차 +12,000원")
                .containsPattern("B-2 +똠얌, 매운맛 +3,500원");
        assertThat(List.of(available("007"), available("B-2"))).containsExactly(5L, 1200L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "\uFEFFsku,name,price,stock\r\n007,녹차,\"12,000\",5\r\n\r\n,,,\r\nB-2,\"똠얌, 매운맛\",\"3,500원\",\"1,200\"\r\n",
                "3월 입고\n\n 상품 코드 ;상품명;판매가(원);입고수량\nB-2;똠얌, 매운맛;₩3,500;1,200개\n007;녹차;12,000 원;5",
                "\"Stock\"\t\"PRICE\"\tSKU\tProduct Name\tMemo\n5\t12000.00\t007\t녹차\n1200\t3500\tB-2\t똠얌, 매운맛\tx\n",
                "sku,name,price,stock\r007 , \u1102\u1169\u11A8\u110E\u1161,１２０００,5\rB-2,\"똠얌, 매운맛\",3500,1200\r"
            })
    void aFileSavedAnotherWayIsTheSameDelivery(String resaved) {
        desk.text(importOf(resaved));
        assertImportedOnce();

        desk.principal = "arn:aws:iam::000000000000:user/another";
        JsonNode again = desk.json(importOf(PLAIN) + " --actor another");

        assertThat(again.path("unitsAddedBefore").asInt()).isEqualTo(1205);
        assertImportedOnce();
    }

    @Test
    void aWorkbookIsTheSameDeliveryAsItsCsv() throws IOException {
        byte[] workbook = Sheets.write(
                SheetWriter.Type.XLSX,
                List.of(
                        List.of("3월 입고"),
                        List.of("상품코드", "상품명", "판매가", "재고"),
                        List.of("007", "녹차", 12_000, 5),
                        List.of("B-2", "똠얌, 매운맛", 3_500, 1_200)));

        desk.text("products import " + Files.write(folder.resolve("p.xlsx"), workbook));
        desk.text(importOf(PLAIN));

        assertImportedOnce();
    }

    @Test
    void anInterruptedImportIsFinishedByRunningItAgain() {
        desk.refused = request -> request.startsWith("PUT /admin/stock/B-2");
        assertThat(desk.run(importOf(PLAIN)).expect(1).err()).contains("again");
        desk.refused = request -> false;

        assertThat(desk.json(importOf(PLAIN)).path("unitsAdded").asInt()).isEqualTo(1200);
        assertImportedOnce();
    }

    @Test
    void twoRunsThatPlannedAtOnceAddOnce() {
        PriceFile file = PriceFile.read(SheetFile.read(fileOf(PLAIN), "utf-8"), Meaning.UNSTATED, Set.of());
        Importer importer = new Importer(HanbeonClient.local(desk.url()), file, null);
        List<Importer.Change> changes = importer.plan(state -> {}).changes();

        importer.apply(changes, "one", state -> {});

        assertThat(importer.apply(changes, "other", state -> {})).allMatch(change -> change.is(Effect.DONE_BEFORE));
        assertImportedOnce();
    }

    @Test
    void onlyANewDeliveryNameAddsTheSameUnitsAgain() {
        desk.text(importOf(PLAIN));
        desk.text(importOf(PLAIN.replace("12000", "13000")));
        assertThat(available("007")).isEqualTo(5);

        desk.text(importOf(PLAIN) + " --delivery 송장-2");
        desk.text(importOf(PLAIN) + " --delivery 송장-2");

        assertThat(available("007")).isEqualTo(10);
        desk.text(importOf(PLAIN.replace(",5", ",6")) + " --delivery 송장-2");
        assertThat(List.of(available("007"), available("B-2"))).containsExactly(11L, 2400L);
    }

    @Test
    void whatAFileLeavesOutIsKept() {
        desk.text(importOf("sku,name,price,면세\nRICE,쌀,30000,면세\n"));
        desk.text(importOf("sku,price\nRICE,31000\n"));

        assertThat(desk.text("products list")).containsPattern("RICE +쌀 +31,000원 +yes");
    }

    @Test
    void aDryRunWritesNothing() {
        desk.refused = request -> request.matches("(PUT|POST) /admin.*");

        assertThat(desk.text(importOf(PLAIN) + " --dry-run")).contains("New products: 2", "Units to add: 1,205");
    }

    @Test
    void everyBadRowIsPlacedBeforeAnythingIsWritten() {
        Desk.Run run = desk.run(importOf("""
                sku,name,price,stock,memo
                GOOD,차,100,1,"two
                lines"
                A,차,12.000,-1

                GOOD,차,100,1
                B,차,12,500,,
                8.80123E+12,차,"12,00",1
                C,,100,1
                ,차,100,1
                """) + " --json").expect(1);

        assertThat(run.json()
                        .at("/error/flaws")
                        .valueStream()
                        .map(flaw -> flaw.path("line") + ":" + flaw.path("column")))
                .containsExactly("4:3", "4:4", "6:1", "7:6", "8:1", "8:3", "9:2", "10:1");
        assertThat(run.err()).contains("line 4, column 3 (price): '12.000' is ambiguous", "also on line 2");
        shop.operator.get("/admin/products/GOOD").expect(404);
    }

    @Test
    void cp949NeedsItsFlagAndIsMicrosofts() throws IOException {
        String command = "products import "
                + Files.writeString(folder.resolve("p.csv"), PLAIN, Charset.forName("x-windows-949"));

        assertThat(desk.run(command).expect(1).err()).contains("UTF-8", "--encoding", "cp949");
        assertThat(desk.run(command + " --encoding korean?").expect(1).err()).contains("not an encoding");
        desk.text(command + " --encoding cp949");

        assertImportedOnce();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "''|has no header",
                "a,b~1,2|has no header",
                "sku,price~|no rows",
                "sku,stock~A,1~\"B,2~C,3|line 3",
                "sku,재고,수량~A,1,2|same as an earlier column",
                "sku,name,price~A,쌀,1.234500E+06|rounded by a spreadsheet",
                "sku,stock~A,1~합계,1|totals"
            })
    void aFileThatCannotBeReadSaysWhy(String text, String cause) {
        assertThat(desk.run(importOf(text)).expect(1).err()).contains(cause);
    }

    @Test
    void tooManyRowsAreRefused() {
        String rows =
                IntStream.rangeClosed(0, 250_000).mapToObj(i -> i + ",1\n").collect(Collectors.joining());

        assertThat(desk.run(importOf("sku,stock\n" + rows)).expect(1).err()).contains("more than 250,000 rows");
    }
}
