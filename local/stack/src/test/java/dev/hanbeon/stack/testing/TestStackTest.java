package dev.hanbeon.stack.testing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.services.Services;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.Operation;
import dev.hanbeon.simulators.toss.Symptom;
import dev.hanbeon.simulators.toss.TossFault;
import dev.hanbeon.testkit.Caller;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;

class TestStackTest {
    /** Pays for an order whose first confirm hangs, cancels it, and returns every service's rows. */
    private static List<Row> playOneOrder() {
        TestStack stack = new TestStack();
        Caller buyer = stack.buyer("kim");
        stack.operator()
                .put("/admin/products/tea", "{\"name\":\"녹차\",\"price\":1000}")
                .expect(200);
        stack.operator()
                .post("/admin/stock/tea/adjustments", "k", "{\"delta\":1}")
                .expect(200);
        String orderId = buyer.post("/v1/orders", "k", "{\"items\":[{\"sku\":\"tea\",\"quantity\":1}]}")
                .text("orderId");
        stack.settle();
        String tossOrderId = buyer.post("/v1/payments/" + orderId + "/attempts", "")
                .expect(201)
                .text("tossOrderId");
        String paymentKey = stack.toss().authenticate(tossOrderId, "녹차", 1000, 0, Card.GOOD);

        stack.toss().script(TossFault.after(Operation.CONFIRM, Symptom.HANG));
        Instant sent = stack.clock().instant();
        buyer.post(
                        "/v1/payments/confirm",
                        "{\"tossOrderId\":\"%s\",\"paymentKey\":\"%s\",\"amount\":1000}"
                                .formatted(tossOrderId, paymentKey))
                .expect(200);
        assertThat(stack.clock().instant()).isAfterOrEqualTo(sent.plus(Settings.DEFAULTS.gatewayTimeout()));
        buyer.post("/v1/orders/" + orderId + "/cancel", "").expect(200);
        stack.advance(Duration.ofHours(1));

        assertThat(stack.toss().books().totals().refunded()).isEqualTo(1000);
        assertThat(stack.cloud().backlog()).isZero();
        return Services.CHECKOUT.stream()
                .flatMap(service -> stack.cloud().table(service.name()).rows().stream())
                .toList();
    }

    @Test
    void theSameStepsGiveTheSameRows() {
        assertThat(playOneOrder()).isNotEmpty().isEqualTo(playOneOrder());
    }
}
