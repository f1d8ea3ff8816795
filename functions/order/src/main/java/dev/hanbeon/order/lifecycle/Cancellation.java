package dev.hanbeon.order.lifecycle;

import dev.hanbeon.contracts.events.CancelReason;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why an order was cancelled, and who has answered.
 *
 * @param shortSkus for {@code OUT_OF_STOCK}, what was short
 * @param paymentAnswered whether {@code payment.failed} or a result of the refund {@code full} has come
 */
public record Cancellation(
        CancelReason reason,
        boolean restock,
        @Nullable List<String> shortSkus,
        boolean stockReleased,
        boolean paymentAnswered) {
    static Cancellation because(CancelReason reason) {
        return new Cancellation(reason, true, null, false, false);
    }

    static Cancellation outOfStock(List<String> shortSkus) {
        return new Cancellation(CancelReason.OUT_OF_STOCK, true, shortSkus, false, false);
    }

    static Cancellation byOperator(boolean restock) {
        return new Cancellation(CancelReason.OPERATOR, restock, null, false, false);
    }

    static Cancellation refunded(boolean restock) {
        return new Cancellation(CancelReason.REFUNDED, restock, null, false, false);
    }

    Cancellation withStockReleased() {
        return new Cancellation(reason, restock, shortSkus, true, paymentAnswered);
    }

    Cancellation withPaymentAnswered() {
        return new Cancellation(reason, restock, shortSkus, stockReleased, true);
    }
}
