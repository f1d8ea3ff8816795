package dev.hanbeon.order.refund;

import dev.hanbeon.contracts.events.ReturnedItem;
import dev.hanbeon.order.pricing.Bill;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Order has heard of an order's own charge.
 *
 * @param refunds absent until there is one, which keeps the usual order within one write unit
 */
public record OrderCharge(boolean fullyRefunded, @Nullable RefundTotals refunds) {
    public static final OrderCharge WHOLE = new OrderCharge(false, null);

    public RefundTotals totals() {
        return refunds == null ? RefundTotals.NONE : refunds;
    }

    public OrderCharge promising(Share share, List<ReturnedItem> items) {
        return new OrderCharge(fullyRefunded, totals().promising(share, items));
    }

    public OrderCharge settling(Share asked, Share paid) {
        return new OrderCharge(fullyRefunded, totals().settling(asked, paid));
    }

    public OrderCharge emptied() {
        return new OrderCharge(true, refunds);
    }

    /** What a new refund may take. A refund in Toss's console can have taken money that was promised to another. */
    public Share refundable(Bill bill) {
        Share left = new Share(bill.amount(), bill.taxFreeAmount())
                .minus(totals().refunded())
                .minus(totals().promised());
        long amount = fullyRefunded ? 0 : Math.max(0, left.amount());
        return new Share(amount, Math.max(0, Math.min(amount, left.taxFreeAmount())));
    }
}
