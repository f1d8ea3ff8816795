package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.backoffice.pricelist.Importer;
import dev.hanbeon.backoffice.pricelist.Meaning;
import dev.hanbeon.backoffice.pricelist.PriceFile;
import dev.hanbeon.backoffice.pricelist.StockStep.Effect;
import dev.hanbeon.backoffice.sheets.SheetFile;
import dev.hanbeon.client.HanbeonClient;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Deliveries and counts. */
class StockImportTest extends ImportingTest {
    private static final String COLLEAGUE = "arn:aws:sts::000000000000:assumed-role/warehouse/kim";

    private Importer importerOf(String text, Meaning meaning) {
        PriceFile file = PriceFile.read(SheetFile.read(fileOf(text), "utf-8"), meaning, Set.of());
        return new Importer(HanbeonClient.local(desk.url()), file, null);
    }

    @ParameterizedTest
    @ValueSource(strings = {"stock", "재고", "재고수량", "현재고", "quantity", "qty", "수량"})
    void aColumnThatMayBeEitherIsRefusedWithBothChoices(String title) {
        String command = importOf("sku,name,price," + title + "~NEW,차,100,1~$,,,5");

        assertThat(refusalOf(command)).contains("line 3", "55 on sale", "--as delivery", "--as available");

        desk.text(command + " --as available");
        assertThat(shop.available()).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({
        "입고,''",
        "입고수량,''",
        "received,''",
        "재고수량,' --as delivery'",
        "재고수량,' --delivery 송장'",
    })
    void aDeliveryIsAdded(String title, String option) {
        desk.text(importOf("sku," + title + "~$,5") + option);

        assertThat(shop.available()).isEqualTo(55);
    }

    @Test
    void whatTheOperatorSaysMustFitTheFile() {
        assertThat(refusalOf(importOf("sku,입고~$,5") + " --as available")).contains("holds a delivery");
        desk.run(importOf("sku,stock~$,5") + " --as available --delivery x").expect(2);
        desk.run(importOf("sku,stock~$,5") + " --as both").expect(2);
        assertThat(refusalOf(importOf("sku,stock~$,0"))).contains("0 as a count");

        String both = importOf("sku,입고,현재고~$,5,20");
        assertThat(refusalOf(both)).contains("--as delivery", "--as available");
        desk.text(both + " --as delivery");
        assertThat(shop.available()).isEqualTo(55);
        desk.text(both + " --as available");
        assertThat(shop.available()).isEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", " --as available", " --as delivery"})
    void aFirstFileNeedsNoOptionAndRunningItAgainUndoesNoSale(String option) {
        desk.text("stock set " + shop.sku + " 0");
        String command = importOf("sku,재고수량~$,5~EMPTY,0");
        desk.text(command);
        shop.order(2, false);

        desk.text(command + option);

        assertThat(shop.available()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 50, 52})
    void aCountThatIsRunAgainUndoesNoSaleUnlessItHasANewName(int counted) {
        String command = importOf("sku,재고수량~$," + counted) + " --as available";
        desk.text(command);
        shop.order(2, false);
        desk.principal = COLLEAGUE;

        assertThat(desk.text(command)).contains("--count NAME");
        assertThat(shop.available()).isEqualTo(counted - 2);

        desk.text(command + " --count 화요일");
        assertThat(shop.available()).isEqualTo(counted);
    }

    @ParameterizedTest
    @CsvSource({"5,3", "50,48", "1,0"})
    void aSaleDuringTheImportComesOffTheCount(int counted, int left) {
        Importer importer = importerOf("sku,stock~$," + counted, Meaning.AVAILABLE);
        List<Importer.Change> plan = importer.plan(state -> {}).changes();
        shop.order(2, false);

        importer.apply(plan, "one", state -> {});
        desk.text(importOf("sku,stock~$," + counted) + " --as available");

        assertThat(shop.available()).isEqualTo(left);
    }

    @Test
    void aCountThatSomeoneMakesDuringTheImportStands() {
        Importer importer = importerOf("sku,stock~$,40", Meaning.AVAILABLE);
        List<Importer.Change> plan = importer.plan(state -> {}).changes();
        desk.text("stock set " + shop.sku + " 39");

        assertThat(importer.apply(plan, "one", state -> {}))
                .singleElement()
                .matches(change -> change.is(Effect.OVERTAKEN));
        assertThat(shop.available()).isEqualTo(39);
    }

    @ParameterizedTest
    @EnumSource(names = {"DELIVERY", "AVAILABLE"})
    void aRepeatedWriteUndoesNoSaleUnderAnyRole(Meaning meaning) {
        Importer importer = importerOf("sku,stock~$," + (meaning == Meaning.DELIVERY ? 2 : 52), meaning);
        List<Importer.Change> plan = importer.plan(state -> {}).changes();
        importer.apply(plan, "one", state -> {});
        shop.order(2, false);

        importer.apply(plan, "one", state -> {});
        desk.principal = COLLEAGUE;
        assertThat(importer.apply(plan, "other", state -> {}))
                .singleElement()
                .matches(change -> change.is(Effect.DONE_BEFORE));

        assertThat(shop.available()).isEqualTo(50);
    }

    @ParameterizedTest
    @CsvSource({"delivery,delivery,53", "available,count,3"})
    void aCorrectedFileChangesOnlyItsCorrectedRow(String as, String kind, int left) {
        String name = desk.json(importOf("sku,수량~$,5~CUP,30") + " --as " + as)
                .path(kind)
                .asText();
        shop.order(2, false);
        desk.principal = COLLEAGUE;
        String corrected = importOf("sku,수량~$,5~CUP,3") + " --as " + as;

        assertThat(refusalOf(corrected)).contains("--" + kind + " '" + name + "'", "a new name");
        desk.text(corrected + " --" + kind + " " + name);
        desk.text(corrected + " --" + kind + " " + name);

        assertThat(List.of(shop.available(), available("CUP"))).containsExactly((long) left, 3L);
        assertThat(refusalOf(importOf("sku,수량~$,5~CUP,30") + " --as " + as)).contains("corrected to 3");
    }

    @Test
    void aCorrectionKeepsSalesAndCanBeCorrectedItself() {
        desk.text(importOf("sku,입고~$,5") + " --delivery 송장");
        shop.order(2, false);

        for (int units : List.of(7, 5, 7, 0)) {
            desk.text(importOf("sku,입고~$," + units) + " --delivery 송장");
            assertThat(shop.available()).isEqualTo(48 + units);
        }
    }

    @Test
    void aCorrectionIsRefusedIfTheUnitsAreGoneOrSomeoneMayHaveMadeIt() {
        desk.text(importOf("sku,입고~A,10~B,10~C,10") + " --delivery 송장");
        adjust("A", -9, "Broken");
        adjust("B", -2, "Miscounted");
        desk.text("stock set C 8");

        assertThat(refusalOf(importOf("sku,입고~A,8~B,8~C,8~D,1") + " --delivery 송장"))
                .contains("line 2, column 2 (입고): '8' would take back 2")
                .containsPattern("line 3.*may have done so already")
                .containsPattern("line 4.*may have done so already");
    }

    @Test
    void aDeliveryPastTheLimitIsRefusedBeforeAnyRowIsWritten() {
        assertThat(refusalOf(importOf("sku,입고~A,1~$,1000000000"))).contains("past 1,000,000,000");
    }

    /** The reasons are those that version 0.1.0 wrote for this file. */
    @Test
    void aDeliveryThatTheFirstReleaseImportedIsNotAddedAgain() {
        adjust("007", 5, "Delivery c7a1d9bddc15472ec6bda122ea872d69");
        adjust("B-2", 1200, "Delivery c7a1d9bddc15472ec6bda122ea872d69");
        adjust("007", -2, "Sold");
        adjust(shop.sku, 4, "Delivery 송장");
        String file = "sku,재고수량~007,5~B-2,1200~NONE,0";

        desk.text(importOf(file) + " --as delivery");
        assertThat(refusalOf(importOf(file))).contains("--as delivery");
        assertThat(refusalOf(importOf(file) + " --as available")).contains("--count NAME");
        desk.text(importOf("sku,재고수량~$,4") + " --delivery 송장");

        assertThat(List.of(available("007"), available("B-2"), shop.available()))
                .containsExactly(3L, 1200L, 54L);
    }

    @Test
    void stockIsSetAndListedFromTheCommandLine() {
        desk.text("stock set CUP 7 --key first");
        shop.order(2, false);
        adjust("CUP", -1, "Broken");

        desk.text("stock set CUP 7 --key first");
        assertThat(refusalOf("stock set " + shop.sku + " 40 --expect 50")).contains("CHANGED_MEANWHILE", "48");

        assertThat(desk.text("stock list")).containsPattern("CUP +6 +0 +6\\s+" + shop.sku + " +48 +2 +50");
    }
}
