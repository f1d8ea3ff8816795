package dev.hanbeon.order.refund;

import dev.hanbeon.contracts.events.ReturnedItem;
import dev.hanbeon.order.pricing.Bill;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Order has heard of an order's own charge.
 *
 * @param refunds absent until there is one, which keeps the usual order within one write unit
 * @param overpaid after a restore, the most by which Payment has said that the refunds exceed the charge
 */
public record OrderCharge(
        boolean fullyRefunded,
        @Nullable RefundTotals refunds,
        @Nullable Long overpaid) {
    public static final OrderCharge WHOLE = new OrderCharge(false, null, null);

    public RefundTotals totals() {
        return refunds == null ? RefundTotals.NONE : refunds;
    }

    public OrderCharge promising(Share share, List<ReturnedItem> items) {
        return new OrderCharge(fullyRefunded, totals().promising(share, items), overpaid);
    }

    public OrderCharge settling(Share asked, Share paid) {
        return new OrderCharge(fullyRefunded, totals().settling(asked, paid), overpaid);
    }

    public OrderCharge emptied() {
        return new OrderCharge(true, refunds, overpaid);
    }

    /** Results arrive in any order, so one that says less changes nothing. */
    public OrderCharge overpaidBy(@Nullable Long told) {
        return told == null || told <= excess() ? this : new OrderCharge(fullyRefunded, refunds, told);
    }

    /** By how much the refunds may exceed the charge. */
    public long excess() {
        return overpaid == null ? 0 : overpaid;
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
