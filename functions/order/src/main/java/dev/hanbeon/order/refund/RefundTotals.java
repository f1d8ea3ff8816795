package dev.hanbeon.order.refund;

import dev.hanbeon.contracts.events.ReturnedItem;
import dev.hanbeon.order.pricing.Bill;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;

/**
 * What has gone back of an order, and what is promised. They are kept in the order's row, which fences them.
 *
 * @param promised the partial refunds that have not succeeded; a failed one stays until it is withdrawn
 * @param partialRefunds how many were ever accepted
 * @param returned the units that came back, summed by line and by whether they went on sale
 */
public record RefundTotals(Share refunded, Share promised, int partialRefunds, List<ReturnedItem> returned) {
    public static final RefundTotals NONE = new RefundTotals(Share.NONE, Share.NONE, 0, List.of());

    public RefundTotals promising(Share share, List<ReturnedItem> items) {
        List<ReturnedItem> sums = new ArrayList<>(returned);
        for (ReturnedItem item : items) {
            Predicate<ReturnedItem> same = sum -> sum.line() == item.line() && sum.restock() == item.restock();
            int before =
                    sums.stream().filter(same).mapToInt(ReturnedItem::quantity).sum();
            int shipped =
                    sums.stream().filter(same).mapToInt(ReturnedItem::shipped).sum() + item.shipped();
            sums.removeIf(same);
            sums.add(new ReturnedItem(item.line(), item.sku(), before + item.quantity(), item.restock(), shipped));
        }
        sums.sort(Comparator.comparingInt(ReturnedItem::line));
        return new RefundTotals(refunded, promised.plus(share), partialRefunds + 1, List.copyOf(sums));
    }

    public RefundTotals settling(Share asked, Share paid) {
        return new RefundTotals(refunded.plus(paid), promised.minus(asked), partialRefunds, returned);
    }

    public int returnedQuantity() {
        return returned.stream().mapToInt(ReturnedItem::quantity).sum();
    }

    int returnableOf(Bill bill, int line) {
        return bill.lines().get(line).quantity() - returnedOf(line);
    }

    public int returnedOf(int line) {
        return returned.stream()
                .filter(item -> item.line() == line)
                .mapToInt(ReturnedItem::quantity)
                .sum();
    }
}
