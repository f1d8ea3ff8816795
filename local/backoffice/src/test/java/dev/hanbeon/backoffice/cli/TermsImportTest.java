package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.backoffice.pricelist.Importer;
import dev.hanbeon.backoffice.pricelist.LimitsEdit;
import dev.hanbeon.backoffice.pricelist.Meaning;
import dev.hanbeon.backoffice.pricelist.PriceFile;
import dev.hanbeon.backoffice.sheets.SheetFile;
import dev.hanbeon.client.HanbeonClient;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Columns about tax and sale status. */
class TermsImportTest extends ImportingTest {
    private PriceFile read(String titles, String cells) {
        return PriceFile.read(
                SheetFile.read(fileOf("sku,price," + titles + "~A,100," + cells), "utf-8"), Meaning.UNSTATED, Set.of());
    }

    private String product(String sku, String field) {
        return shop.operator.get("/admin/products/" + sku).expect(200).text(field);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "과세구분;면세상품;true;",
                "과세구분;과세상품;false;",
                "과세 구분;A|10;false;",
                "과세구분;B;true;",
                "부가세;면세 상품;true;",
                "과세/면세;비과세;true;",
                "과세여부;Y;false;",
                "과세여부;N;true;",
                "면세여부;Y;true;",
                "면세여부;과세;false;",
                "Taxable;FALSE;true;",
                "VAT rate (%);10;false;",
                "판매상태;판매중;;true",
                "판매상태;판매중지;;false",
                "판매상태;품절;;false",
                "판매여부;N;;false",
                "진열;진열안함;;false",
                "전시상태;전시중;;true",
                "onSale;false;;false",
                "진열상태,판매상태;N,Y;;false",
                "진열상태,판매상태;Y,N;;false",
                "PC쇼핑몰 노출상태,모바일쇼핑몰 판매상태,품절여부;노출함,판매함,n;;true",
                "품절여부;y;;false",
                "품절여부;n;;",
                "상품상태;신상품;;",
                "상세구분,판매가능수량;x,3;;",
                "과세구분,판매상태,분류,비고;면세,판매중지,면세상품,단종;true;false",
                "품절표시 문구,Private note,Taxonomy;품절,x,x;;"
            })
    void aColumnIsReadAsItsTitleSays(String titles, String cells, Boolean taxFree, Boolean onSale) {
        PriceFile file = read(titles, cells);

        assertThat(file.flaws()).isEmpty();
        assertThat(file.rows())
                .containsExactly(
                        new PriceFile.Row(2, "A", null, 100L, taxFree, onSale, null, LimitsEdit.NOTHING, null));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ';',
            value = {
                "과세구분;영세;zero-rated",
                "부가세;영세상품;zero-rated",
                "과세구분;C;zero-rated",
                "과세구분;Y;must be 과세",
                "과세구분;A|5;must be 과세",
                "부가세;1000;must be 과세",
                "세율;0;must be 과세",
                "과세구분,면세여부;과세,Y;contradicts",
                "공급가(부가세 별도);100;is about tax",
                "salesTaxCode;S;is about tax",
                "maxPerBuyer;0;from 1 to 1,000,000",
                "saleEndsAt;2030-03-01;a day and a time",
                "판매시작일시;2030-02-30 10:00;a day and a time",
                "drop;maybe;yes or no",
                "판매상태;예약;판매중 or 판매중지",
                "세구분;1;is about tax",
                "구분;면세;says that the product is tax-free",
                "과세구분,분류;과세,면세상품;says that the product is tax-free",
                "진열상태,비고;Y,판매 안함;says that the product is off sale",
                "판매설정;N;is about sale status",
                "판매 가능 상태;N;is about sale status",
                "게시여부;N;is about sale status",
                "활성화 여부;N;is about sale status",
                "중지여부;Y;is about sale status",
                "해외 판매여부;N;is about sale status"
            })
    void whatCannotBeReadIsRefusedAndNeverDropped(String titles, String cells, String cause) {
        assertThat(read(titles, cells).flaws())
                .singleElement()
                .satisfies(flaw -> assertThat(flaw.message().english()).contains(cause));
    }

    @Test
    void aDigitalColumnMarksProductsAndAFileWithoutItKeepsTheMark() {
        desk.text(importOf("상품코드,디지털 여부~$,Y"));
        desk.text(importOf("sku,price~$,9000"));

        assertThat(shop.operator.get("/admin/products/" + shop.sku).text("digital"))
                .isEqualTo("true");
        assertThat(desk.json(importOf("sku,digital~$,디지털"))
                        .path("changedProducts")
                        .asInt())
                .isZero();
        assertThat(desk.json(importOf("sku,digital~$,실물"))
                        .path("changedProducts")
                        .asInt())
                .isEqualTo(1);
        assertThat(refusalOf(importOf("sku,digital~$,maybe"))).contains("디지털 or 실물");
    }

    @Test
    void aSheetSetsUpADropAndOnlyNoneTakesALimitAway() {
        String drop = importOf("상품코드,1인 구매 한도,판매 시작 일시,판매 종료 일시,드롭~$,2,2030-03-01 9:00,2030-03-01T12:00:00Z,Y");
        desk.text(drop);
        assertThat(desk.json(drop).path("changedProducts").asInt()).isZero();
        assertThat(refusalOf(importOf("sku,saleEndsAt~$,2030-03-01 09:00"))).contains("must end after it starts");

        desk.text(importOf("sku,price,maxPerBuyer,saleEndsAt~$,9000,,없음"));

        assertThat(List.of("maxPerBuyer", "saleStartsAt", "saleEndsAt", "drop"))
                .map(field -> product(shop.sku, field))
                .containsExactly("2", "2030-03-01T00:00:00Z", "", "true");
    }

    @Test
    void theCommandSetsTheLimitsThatItIsGivenAndKeepsTheRest() {
        String limit = "products limit " + shop.sku;
        assertThat(desk.text(limit + " --drop --max-per-buyer 2 --starts 2030-03-01T10:00"))
                .contains("NOT_STARTED");

        desk.text(limit + " --starts none --no-drop");

        assertThat(List.of("maxPerBuyer", "saleStartsAt", "drop", "saleStatus"))
                .map(field -> product(shop.sku, field))
                .containsExactly("2", "", "false", "ON_SALE");
    }

    @Test
    void aShopsExportReachesThePriceList() {
        String command = importOf("""
                상품번호(스마트스토어),판매자상품코드,상품명,판매상태,전시상태,재고수량,판매가,부가세,해외판매여부
                1001,RICE,쌀,판매중,전시중,5,30000,면세상품,N
                1002,CUP,찻잔,판매중지,전시중,2,9900,과세상품,N
                """);
        assertThat(refusalOf(command)).contains("해외판매여부", "--ignore");

        desk.text(command + " --ignore 해외판매여부");

        assertThat(desk.text("products list"))
                .containsPattern("RICE +쌀 +30,000원 +yes +yes")
                .containsPattern("CUP +찻잔 +9,900원 +no +no");
    }

    @Test
    void aColumnThatOnlyItsCellsGiveAwayIsRefusedOnceAndCanBeLeftOut() {
        String command = importOf("상품코드,상품명,판매가,구분~CUP,찻잔,9900,과세~RICE,쌀,30000,면세~BEAN,콩,8000,면세");

        assertThat(refusalOf(command)).containsOnlyOnce("(구분)").contains("line 3", "--ignore");

        desk.text(command + " --ignore 구분");
        assertThat(product("RICE", "taxFree")).isEqualTo("false");
    }

    @Test
    void aStatusForAProductThatDoesNotExistIsRefused() {
        assertThat(refusalOf(importOf("sku,판매상태~$,판매중지~GHOST,판매중지"))).contains("'GHOST' is not on the price list");
    }

    @Test
    void aProductTakenOffSaleStaysOffThroughANewPriceEvenDuringTheImport() {
        PriceFile file = PriceFile.read(SheetFile.read(fileOf("sku,price~$,500"), "utf-8"), Meaning.UNSTATED, Set.of());
        Importer importer = new Importer(HanbeonClient.local(desk.url()), file, null);
        List<Importer.Change> plan = importer.plan(state -> {}).changes();
        desk.text("products off-sale " + shop.sku);

        importer.apply(plan, "one", state -> {});
        assertThat(List.of(product(shop.sku, "price"), product(shop.sku, "onSale")))
                .containsExactly("500", "false");

        desk.text("products on-sale " + shop.sku);
        assertThat(List.of(product(shop.sku, "price"), product(shop.sku, "onSale")))
                .containsExactly("500", "true");
    }
}
