package dev.hanbeon.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hanbeon.contracts.api.PageView;
import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import dev.hanbeon.contracts.api.inventory.StockView;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderRefundView;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HanbeonClientTest extends StubApiTest {
    private static final String ORDER = """
            {'orderId': 'o1', 'buyerId': 'kim', 'orderName': '녹차', 'status': '%s', 'orderVersion': 3, 'items': [],
             'fees': [], 'couponCodes': [], 'amount': 9000, 'taxFreeAmount': 0, 'discountAmount': 0, 'refundedAmount': 0,
             'createdAt': '2026-03-01T00:00:00Z', 'cancelReason': '%s', 'history': []}""";

    private HanbeonClient hanbeon() {
        return new HanbeonClient(client);
    }

    @ParameterizedTest
    @ValueSource(strings = {"{'sku': 'TEA'}", "{'sku': 'TEA', 'available': null}", "{'sku': 'TEA', 'onSale': 4}"})
    void aMissingFieldIsAnErrorThatNamesItAndNeverAZero(String reply) {
        answer(200, reply);
        answer(200, "{'items': [" + reply + "]}");

        assertThatThrownBy(() -> hanbeon().stock().get("TEA"))
                .isInstanceOf(ApiException.class)
                .hasMessageContainingAll("StockView", "available");
        assertThatThrownBy(() -> hanbeon().stock().list().page(10, null))
                .isInstanceOf(ApiException.class)
                .hasMessageContainingAll("StockView", "available");
    }

    @Test
    void aPageWithoutItsItemsIsAnErrorAndNeverAnEmptyList() {
        answer(200, "{'rows': []}");

        assertThatThrownBy(() -> hanbeon().stock().list().stream().toList())
                .isInstanceOf(ApiException.class)
                .hasMessageContaining("items");
    }

    @Test
    void aWriteWhoseReplyCannotBeReadMayHaveTakenEffect() {
        answer(201, "{'sku': 'TEA'}");

        assertThatThrownBy(() -> hanbeon().stock().adjust("TEA", new AdjustmentRequest(1, null, null), "key-1"))
                .isInstanceOfSatisfying(
                        ApiException.class, e -> assertThat(e.outcomeUnknown()).isTrue());
    }

    @Test
    void aFieldThatIsNewerThanTheClientIsIgnored() {
        answer(200, "{'sku': 'TEA', 'available': 4, 'warehouse': {'city': 'Jeju'}}");

        assertThat(hanbeon().stock().get("TEA")).isEqualTo(new StockView("TEA", 4, null, null));
    }

    @Test
    void anEnumValueThatIsNewerThanTheClientIsUnrecognized() {
        answer(200, ORDER.formatted("CANCELLED", "BUYER"));
        answer(200, ORDER.formatted("ON_HOLD", "FRAUD"));
        answer(200, """
                {'items': [{'orderId': 'o1', 'refundId': 'r1', 'origin': 'BANK', 'status': 'SUCCEEDED', 'amount': 500,
                 'taxFreeAmount': 0, 'items': [], 'restockPending': false, 'createdAt': '2026-03-01T00:00:00Z'}]}""");

        assertThat(hanbeon().orders().get("o1"))
                .returns(OrderStatus.CANCELLED, AdminOrderView::status)
                .returns(CancelReason.BUYER, AdminOrderView::cancelReason);
        assertThat(hanbeon().orders().get("o1"))
                .returns(OrderStatus.UNRECOGNIZED, AdminOrderView::status)
                .returns(CancelReason.UNRECOGNIZED, AdminOrderView::cancelReason)
                .returns(9000L, AdminOrderView::amount);
        assertThat(hanbeon().orders().refunds("o1").stream())
                .extracting(OrderRefundView::origin)
                .containsExactly(RefundOrigin.UNRECOGNIZED);
    }

    @Test
    void theServicesStillRefuseSuchAValueInAnEventOrARow() {
        String value = Json.write("FRAUD");
        assertThatThrownBy(() -> Json.read(value, CancelReason.class)).isInstanceOf(MalformedJson.class);
        assertThatThrownBy(() -> Json.read(value, RefundOrigin.class)).isInstanceOf(MalformedJson.class);
    }

    @Test
    void aStreamFollowsTheCursorsWithItsFiltersAndFetchesOnlyWhatIsRead() {
        String order = ORDER.formatted("CANCELLED", "BUYER");
        answer(200, "{'items': [" + order + "], 'next': 'a+b'}");
        answer(200, "{'items': [], 'next': 'c'}");
        answer(200, "{'items': [" + order.replace("o1", "o2") + "], 'next': 'd'}");

        assertThat(hanbeon().orders().list(OrderStatus.CANCELLED, null, null).stream()
                        .limit(2))
                .extracting(AdminOrderView::orderId)
                .containsExactly("o1", "o2");
        assertThat(seen)
                .extracting(request -> request.uri().getRawQuery())
                .containsExactly(
                        "status=CANCELLED&limit=100",
                        "status=CANCELLED&limit=100&cursor=a%2Bb",
                        "status=CANCELLED&limit=100&cursor=c");
    }

    @Test
    void aPageGivesTheCursorOfTheNextOneUntilTheListEnds() {
        answer(200, "{'items': [{'sku': 'TEA', 'available': 4}], 'next': 'c'}");
        answer(200, "{'items': []}");
        PagedList<StockView> stock = hanbeon().stock().list();

        assertThat(stock.page(1, null)).isEqualTo(new PageView<>(List.of(new StockView("TEA", 4, null, null)), "c"));
        assertThat(stock.page(1, "c")).isEqualTo(new PageView<>(List.of(), null));
    }

    @Test
    void onlyTheServicesOwnNotFoundMeansThatThereIsNoSuchThing() {
        answer(404, "{'code': 'NOT_FOUND', 'detail': 'No such SKU.'}");
        answer(404, "{'message': 'Not Found'}");

        assertThat(hanbeon().stock().find("TEA")).isEmpty();
        assertThatThrownBy(() -> hanbeon().stock().find("TEA")).hasMessageContaining("no such route");
    }
}
