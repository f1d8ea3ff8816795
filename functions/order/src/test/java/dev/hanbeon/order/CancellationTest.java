package dev.hanbeon.order;

import static dev.hanbeon.order.Shop.PRICE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderCancelled;
import dev.hanbeon.contracts.events.PaymentCompleted;
import dev.hanbeon.contracts.events.StockRejected;
import dev.hanbeon.order.lifecycle.Order;
import dev.hanbeon.testkit.Reply;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a cancellation tells the shop, the buyer and a second operator. */
class CancellationTest {
    private final Shop shop = new Shop();

    @ParameterizedTest
    @CsvSource({"PENDING,0", "AWAITING_PAYMENT,0", "PAID,10000"})
    void itSaysWhatWasCharged(Order.Status status, long charged) {
        shop.cancel(shop.orderIn(status)).expect(200);

        assertThat(announced()).extracting(OrderCancelled::chargedAmount).containsExactly(charged);
    }

    @Test
    void aChargeThatIsLearntLaterIsAnnouncedOnceUnderAHigherVersion() {
        String id = shop.orderIn(Order.Status.AWAITING_PAYMENT);
        shop.cancel(id).expect(200);
        OrderCancelled first = announced().get(0);

        shop.harness.deliver(new PaymentCompleted(id, PRICE));
        shop.harness.deliver(new PaymentCompleted(id, PRICE));
        shop.harness.deliver(Shop.refunded(id));

        assertThat(announced()).singleElement().satisfies(second -> {
            assertThat(second.chargedAmount()).isEqualTo(PRICE);
            assertThat(second.orderVersion()).isGreaterThan(first.orderVersion());
        });
    }

    @ParameterizedTest
    @CsvSource({"true,false", "false,true"})
    void aSecondCancellationWithAnotherChoiceIsToldWhatStands(boolean first, boolean second) {
        String id = shop.orderIn(Order.Status.PAID);
        shop.act(id, "cancel", "{'actor':'kim','restock':" + first + "}").expect(200);

        Reply refusal = shop.act(id, "cancel", "{'actor':'lee','restock':" + second + "}")
                .expect(ErrorCode.CHANGED_MEANWHILE);

        assertThat(List.of(refusal.text("field"), refusal.text("restock"), refusal.text("by/actor")))
                .containsExactly("restock", String.valueOf(first), "kim");
        assertThat(shop.act(id, "cancel", "{'actor':'lee','restock':" + first + "}")
                        .expect(200)
                        .text("restocked"))
                .isEqualTo(String.valueOf(first));
    }

    @Test
    void keepingUnitsOffSaleIsRefusedOnceTheBuyerHasCancelled() {
        String id = shop.orderIn(Order.Status.CANCELLED);

        assertThat(shop.act(id, "cancel", "{'actor':'lee','restock':false}")
                        .expect(ErrorCode.CHANGED_MEANWHILE)
                        .text("cancelReason"))
                .isEqualTo("BUYER");
    }

    @Test
    void theBuyerSeesWhatWasShortOnTheOrderAndInTheList() {
        String id = shop.orderIn(Order.Status.PENDING);
        shop.harness.deliver(new StockRejected(id, List.of("TEA")));

        assertThat(shop.seenByBuyer(id).text("shortSkus/0")).isEqualTo("TEA");
        assertThat(shop.buyer.get("/v1/orders").text("items/0/shortSkus/0")).isEqualTo("TEA");
    }

    private List<OrderCancelled> announced() {
        return shop.harness.takeEvents().stream()
                .filter(OrderCancelled.class::isInstance)
                .map(OrderCancelled.class::cast)
                .toList();
    }
}
