package dev.hanbeon.backoffice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.backoffice.sheets.SheetFile;
import dev.hanbeon.backoffice.sheets.SheetWriter;
import dev.hanbeon.backoffice.sheets.Sheets;
import dev.hanbeon.backoffice.shipping.CarrierSheet;
import dev.hanbeon.backoffice.shipping.ParcelStep;
import dev.hanbeon.backoffice.shipping.ShipmentImporter;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.order.ShipRequest;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ShipmentImportTest extends WarehouseTest {
    private static final String HEADER = "order,carrier,trackingNumber~";
    private static final String ITEMS = "order,line,shippedBefore,quantity,carrier,trackingNumber~";

    private String shipments(String text) {
        return "shipments import " + fileOf(text);
    }

    @ParameterizedTest
    @EnumSource
    void ourOwnSheetImportsOnceItsNumbersAreFilledIn(SheetWriter.Type type) throws IOException {
        String together = order("1", 1, 2);
        String apart = order("2", 1, 2, 1);
        List<List<String>> sheet =
                Sheets.rowsOf(desk.text("orders export --prepare --korean").getBytes(UTF_8));
        Iterator<String> ofTogether = List.of("0012", "0012").iterator();
        Iterator<String> ofApart = List.of("12345678901234567891", "0034", "").iterator();
        for (List<String> row : sheet.subList(1, sheet.size())) {
            row.set(sheet.get(0).indexOf("택배사"), "CJ");
            row.set(sheet.get(0).indexOf("송장번호"), (row.contains(together) ? ofTogether : ofApart).next());
        }
        String command = "shipments import " + Files.write(folder.resolve("back"), Sheets.write(type, sheet));

        assertThat(desk.text(command + " --dry-run")).contains("Parcels to ship: 3", "stay to be shipped: 1");
        assertThat(parcels(apart)).isEmpty();
        desk.text(command);
        desk.principal = "arn:aws:iam::000000000000:user/another";
        assertThat(desk.json(command + " --actor another").path("doneBefore").asInt())
                .isEqualTo(3);

        assertThat(parcels(together)).containsExactly("CJ 0012 0:1,1:2");
        assertThat(parcels(apart)).containsExactly("CJ 12345678901234567891 0:1", "CJ 0034 1:2");
        assertThat(List.of(status(together), status(apart)))
                .containsExactly(OrderStatus.SHIPPED, OrderStatus.PREPARING);
        assertThat(column(
                        Sheets.rowsOf(
                                desk.text("orders export --status SHIPPED").getBytes(UTF_8)),
                        "trackingNumber"))
                .containsExactly("0012", "0012");
    }

    @Test
    void ourOwnSheetNeedsNoCarrierAndGainsOneLater() {
        String orderId = order("a", 1);
        String command = shipments(desk.text("orders export").stripTrailing() + "0012");

        assertThat(desk.run(command).expect(0).err()).contains("--carrier");
        assertThat(parcels(orderId)).containsExactly("null 0012 0:1");
        desk.text(command + " --carrier CJ");
        desk.text(command + " --correct");

        assertThat(parcels(orderId)).containsExactly("CJ 0012 0:1");
    }

    @Test
    void aCarriersSheetNamesOrdersByEitherNumber() {
        shop.cancel(order("0042", 1)).expect(200);
        String byShop = order("0042", 2);
        String byUs = order("other", 1);

        desk.text(shipments("오늘 출고~~No;주문 번호;수량;운송장번호~1;=\"0042\";1;6012-3456-7890~2;" + byUs.toUpperCase(Locale.ROOT)
                        + ";1;601,234,567,891")
                + " --carrier 우체국");

        assertThat(parcels(byShop)).containsExactly("우체국 6012-3456-7890 0:2");
        assertThat(parcels(byUs)).containsExactly("우체국 601234567891 0:1");
    }

    @Test
    void everyBadRowIsReportedBeforeAnythingIsWritten() {
        order("good", 1);
        order("two", 2);
        shop.cancel(order("gone", 1)).expect(200);
        stack.settle();

        String said = refusalOf(shipments(HEADER
                + "good,CJ,1~nobody,CJ,2~gone,CJ,3~a,CJ,1.23457E+11~b,CJ,12345678901234500000~c,CJ,#N/A~d,CJ,미발송~e,,4~f,CJ,"
                + "~g,CJ,\"123456789012, 123456789013\"~two,CJ,5~two,CJ,6"));

        assertThat(said)
                .doesNotContain("line 2,")
                .containsPattern("line 3, column 1 .*neither an order")
                .containsPattern("line 4, .*it is cancelled")
                .containsPattern("line 5, column 3 .*rounded")
                .containsPattern("line 6, .*15th digit")
                .containsPattern("line 7, .*formula")
                .containsPattern("line 8, .*no digit")
                .containsPattern("line 9, column 2 .*blank")
                .containsPattern("line 10, column 3 .*blank")
                .containsPattern("line 11, .*several numbers")
                .containsPattern("line 12, .*what each parcel holds");
    }

    @Test
    void aLongNumberMayEndInZeroIfAnotherShowsThatNoneWasRounded() {
        String orderId = order("a", 1);
        order("b", 1);

        assertThat(refusalOf(shipments(HEADER + "a,CJ,1234567890123450"))).contains("15th digit");
        desk.text(shipments(HEADER + "a,CJ,1234567890123450~b,CJ,1234567890123451"));

        assertThat(parcels(orderId)).containsExactly("CJ 1234567890123450 0:1");
    }

    @Test
    void aCorrectedFileReplacesANumberOnlyWhenToldToAndTheOldFileLeavesItAlone() {
        String orderId = order("a", 2);
        desk.text(shipments(ITEMS + "a,0,0,1,CJ,111"));

        assertThat(refusalOf(shipments(ITEMS + "a,0,0,1,CJ,112"))).contains("have left as 111", "--correct");
        desk.text(shipments(ITEMS + "a,0,0,1,CJ,112") + " --correct");
        assertThat(desk.json(shipments(ITEMS + "a,0,0,1,CJ,111"))
                        .path("superseded")
                        .asInt())
                .isEqualTo(1);
        assertThat(parcels(orderId)).containsExactly("CJ 112 0:1");

        desk.text(shipments(ITEMS + "a,0,1,1,CJ,222") + " --correct");
        assertThat(parcels(orderId)).containsExactly("CJ 112 0:1", "CJ 222 0:1");
    }

    @Test
    void aNumberThatWasCorrectedByHandStands() {
        String orderId = order("a", 1);
        String command = shipments(HEADER + "a,CJ,111");
        desk.text(command);
        admin.orders().ship(orderId, new ShipRequest("desk", null, "한진", "999"));

        assertThat(desk.text(command)).contains("corrected since: 1");

        assertThat(parcels(orderId)).containsExactly("한진 999 0:1");
    }

    @Test
    void rowsThatAreFilledInLaterShipLater() {
        String orderId = order("a", 1, 3);
        assertThat(desk.text(shipments(ITEMS + "a,0,0,1,CJ,111~a,1,0,3,,~합계,1,0,4,,")))
                .contains("stay to be shipped: 1.");

        assertThat(refusalOf(shipments(ITEMS + "a,0,0,1,CJ,111~a,1,0,3,CJ,111~a,1,0,3,CJ,222")))
                .contains("more units than it has left");
        String filled = shipments(ITEMS + "a,0,0,1,CJ,111~a,1,0,1,CJ,111~a,1,0,2,CJ,222");
        desk.text(filled);
        desk.text(filled);

        assertThat(parcels(orderId)).containsExactly("CJ 111 0:1", "CJ 111 1:1", "CJ 222 1:2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"one", "other"})
    void twoRunsThatPlannedAtOnceShipOnce(String secondActor) {
        String orderId = order("a", 2);
        CarrierSheet sheet =
                CarrierSheet.read(SheetFile.read(fileOf(ITEMS + "a,0,0,1,CJ,111"), "utf-8"), null, Set.of());
        ShipmentImporter importer = new ShipmentImporter(admin, sheet, false);
        List<ParcelStep> steps = importer.plan(state -> {}).steps();

        importer.apply(steps, "one", state -> {});
        desk.principal = "arn:aws:iam::000000000000:user/another";

        assertThat(importer.apply(steps, secondActor, state -> {}))
                .singleElement()
                .matches(step -> step.effect() != ParcelStep.Effect.REFUSED);
        assertThat(parcels(orderId)).containsExactly("CJ 111 0:1");
    }

    @Test
    void anOrderThatIsCancelledAfterTheCheckStopsNoOther() {
        String cancelled = order("a", 1);
        String other = order("b", 1);
        before("POST /admin/orders/", () -> shop.cancel(cancelled).expect(200));

        assertThat(desk.run(shipments(HEADER + "a,CJ,1~b,CJ,2")).expect(1).err())
                .contains("line 2: order " + cancelled);

        assertThat(List.of(status(cancelled), status(other)))
                .containsExactly(OrderStatus.CANCELLED, OrderStatus.SHIPPED);
    }

    @Test
    void anInterruptedImportIsFinishedByRunningItAgain() {
        String first = order("a", 1);
        String second = order("b", 1);
        String command = shipments(HEADER + "a,CJ,1~b,CJ,2");
        desk.refused = call -> call.startsWith("POST /admin/orders/" + second);
        assertThat(desk.run(command).expect(1).err()).contains("again");
        desk.refused = call -> false;

        assertThat(desk.json(command).path("shipped").asInt()).isEqualTo(1);

        assertThat(List.of(parcels(first), parcels(second))).containsExactly(List.of("CJ 1 0:1"), List.of("CJ 2 0:1"));
    }
}
