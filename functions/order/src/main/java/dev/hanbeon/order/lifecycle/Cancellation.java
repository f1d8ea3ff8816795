package dev.hanbeon.order.lifecycle;

import dev.hanbeon.contracts.events.CancelReason;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why an order was cancelled, and who has answered.
 *
 * @param shortSkus for {@code OUT_OF_STOCK}, what was short
 * @param paymentAnswered whether {@code payment.failed} or a result of the refund {@code full} has come
 */
@RecordBuilder
public record Cancellation(
        CancelReason reason,
        boolean restock,
        @Nullable List<String> shortSkus,
        boolean stockReleased,
        boolean paymentAnswered)
        implements CancellationBuilder.With {
    /** It puts the units back on sale, and nobody has answered yet. */
    static Cancellation because(CancelReason reason) {
        return new Cancellation(reason, true, null, false, false);
    }
}
