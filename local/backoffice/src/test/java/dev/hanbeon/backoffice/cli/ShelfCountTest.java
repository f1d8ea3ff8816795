package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.backoffice.pricelist.Importer;
import dev.hanbeon.backoffice.pricelist.Meaning;
import dev.hanbeon.backoffice.pricelist.PriceFile;
import dev.hanbeon.backoffice.pricelist.UnsettledStock;
import dev.hanbeon.backoffice.sheets.SheetFile;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Parcels, and counts of the shelves. Fifty units were stocked, and a paid order holds five. */
class ShelfCountTest extends ImportingTest {
    private final String order = desk.paidOrder(5);

    @Test
    void aCountLeavesOutWhatOrdersHoldAndUndoesNothingWhenItIsRepeated() {
        desk.text("orders parcel " + order + " --item 0=2 --carrier 한진 --tracking-number 0012");
        stack.settle();
        String command = importOf("sku,재고수량~$,40") + " --as on-hand";

        desk.text(command);
        assertThat(desk.text("stock show " + shop.sku)).contains("37 on sale, 3 held, 40 on hand");

        desk.text("orders ship " + order);
        shop.order(1, false);
        stack.settle();
        desk.text(command);
        assertThat(desk.text("stock show " + shop.sku)).contains("36 on sale, 1 held, 37 on hand");
        assertThat(desk.text("explain " + order)).contains("Parcel s1 holds 2 x " + shop.sku + "; 한진 0012");
        desk.text("audit");
    }

    @Test
    void aFileThatWasTakenAsTheUnitsOnSaleCanBeTakenAgainAsTheShelves() {
        String command = importOf("sku,stock~$,40");
        desk.text(command + " --as available");

        desk.text(command + " --as on-hand");

        assertThat(shop.available()).isEqualTo(35);
    }

    @Test
    void aSaleAndAParcelBetweenThePlanAndTheWriteAreKept() {
        Importer importer = new Importer(
                HanbeonClient.local(desk.url()),
                PriceFile.read(SheetFile.read(fileOf("sku,stock~$,40"), "utf-8"), Meaning.ON_HAND, Set.of()),
                null);
        Importer.Plan plan = importer.plan(progress -> {});
        shop.order(1, false);
        desk.text("orders parcel " + order + " --item 0=2");
        stack.settle();

        importer.apply(plan.changes(), "kim", progress -> {});

        assertThat(desk.text("stock show " + shop.sku)).contains("34 on sale, 4 held, 38 on hand");
    }

    @Test
    void aCountBelowWhatIsHeldSaysSo() {
        assertThat(refusalOf(importOf("sku,stock~$,4") + " --as on-hand"))
                .contains("less than the 5 that unshipped orders hold");

        desk.text("stock set " + shop.sku + " 5 --on-hand");
        assertThat(shop.available()).isZero();
    }

    @Test
    void aParcelThatInventoryHasNotHeardOfHoldsUpACountUntilItHeals() {
        HanbeonClient client = HanbeonClient.local(desk.url());
        stack.use(new Faults() {
            @Override
            public List<Duration> message(Lambda consumer, Bus.Entry event) {
                return List.of();
            }
        });
        desk.text("orders parcel " + order + " --item 0=2");
        stack.settle();

        assertThat(UnsettledStock.skus(client, () -> {})).containsExactly(shop.sku);
        assertThat(desk.text("explain " + order)).contains("Inventory to hear of the units that have left");
        desk.text("audit");

        stack.use(new Faults() {});
        assertThat(UnsettledStock.skus(client, () -> stack.advance(Duration.ofMinutes(1))))
                .isEmpty();
        assertThat(desk.text("stock show " + shop.sku)).contains("3 held");
    }

    @Test
    void aCountThatOvertakesItsParcelIsRightOnceInventoryHears() {
        stack.use(new Faults() {
            @Override
            public List<Duration> message(Lambda consumer, Bus.Entry event) {
                return List.of();
            }
        });
        desk.text("orders parcel " + order + " --item 0=2");
        stack.advance(Duration.ofSeconds(10));

        desk.text("stock set " + shop.sku + " 48 --on-hand");
        stack.use(new Faults() {});
        stack.advance(Duration.ofMinutes(2));

        assertThat(desk.text("stock show " + shop.sku)).contains("45 on sale, 3 held, 48 on hand");
        desk.text("audit");
    }

    @Test
    void aCancellationLeavesWhatIsWithTheBuyerOffSale() {
        desk.text("orders parcel " + order + " --item 0=3");
        desk.text("orders ship " + order + " --correct s1 --tracking-number 77");
        desk.text("orders refund " + order + " --item 0=1 --shipped --restock --reason 반품 --yes");
        desk.text("orders cancel " + order + " --yes");
        stack.advance(Duration.ofMinutes(2));

        assertThat(desk.text("stock show " + shop.sku)).contains("48 on sale, 0 held");
        assertThat(desk.text("orders show " + order)).containsPattern("s1 .* 0=3 .* 77");
        desk.text("audit");
    }
}
