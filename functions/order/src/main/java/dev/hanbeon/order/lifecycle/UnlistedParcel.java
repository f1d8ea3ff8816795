package dev.hanbeon.order.lifecycle;

import dev.hanbeon.contracts.api.order.LineUnits;
import dev.hanbeon.contracts.events.OrderLine;
import dev.hanbeon.contracts.events.ReturnedItem;
import dev.hanbeon.order.refund.OrderRefund;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The one parcel of an order that shipped before format 3, whose row has only the tracking. It held every unit but
 * those that had been taken back by then.
 */
public final class UnlistedParcel {
    private UnlistedParcel() {}

    /** The order with its parcel written out, if it lacks one. Whatever changes its returns or tracking starts here. */
    public static Order listed(Tx tx, Order order) {
        if (order.parcels() != null || !order.status().hasShipped()) {
            return order;
        }
        List<Key> later = refundsSinceShipping(order).stream()
                .map(refundId -> OrderRefund.keyOf(order.orderId(), refundId))
                .toList();
        List<ReturnedItem> cameBack = tx.getAll(OrderRefund.TYPE, later).values().stream()
                .flatMap(refund -> refund.items().stream())
                .toList();
        return order.withParcels(List.of(parcelOf(order, cameBack))).withShipment(null);
    }

    /** Writes out only the parcels that {@link #estimated} could get wrong. */
    public static void upgrade(Tx tx, Order order) {
        if (order.refundTotals().returnedQuantity() > 0) {
            tx.put(listed(tx, order));
        }
    }

    /** From the row alone. It is exact unless refunds were accepted both before and after shipping. */
    static Parcel estimated(Order order) {
        return parcelOf(
                order,
                refundsSinceShipping(order).isEmpty()
                        ? List.of()
                        : order.refundTotals().returned());
    }

    private static Parcel parcelOf(Order order, List<ReturnedItem> cameBack) {
        List<OrderLine> lines = order.bill().lines();
        int[] sent = lines.stream().mapToInt(OrderLine::quantity).toArray();
        order.refundTotals().returned().forEach(units -> sent[units.line()] -= units.quantity());
        cameBack.forEach(units -> sent[units.line()] += units.quantity());
        List<LineUnits> items = IntStream.range(0, sent.length)
                .filter(line -> sent[line] > 0)
                .mapToObj(line -> new LineUnits(line, sent[line]))
                .toList();
        return Parcel.numbered(
                1,
                items,
                order.shipment(),
                sinceShipping(order).findFirst().orElseThrow().at());
    }

    /** Of the entries about a refund, only its acceptance names who asked. */
    private static List<String> refundsSinceShipping(Order order) {
        return sinceShipping(order)
                .filter(entry -> entry.by() != null)
                .flatMap(entry -> Stream.ofNullable(entry.refundId()))
                .toList();
    }

    private static Stream<HistoryEntry> sinceShipping(Order order) {
        return order.history().stream().dropWhile(entry -> entry.step() != HistoryEntry.Step.SHIPPED);
    }
}
