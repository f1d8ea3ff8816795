package dev.hanbeon.order.lifecycle;

import dev.hanbeon.platform.due.Gauge;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import java.util.List;
import java.util.function.Function;

/** Lists the rows, one for an order, that wait for another service's answer. */
public final class OrderWaits {

    /** The name is that of the first such rows, because a stored name never changes. */
    static final String WORK_KIND = "deduction";

    /** The statuses in the work index, where the rows are only while they wait. */
    static final String FOR_INVENTORY = "OPEN";

    static final String FOR_WALLET = "POINTS";

    /** One for both, so that a shop without a wallet pays for no further metric. */
    public static final Gauge GAUGE = new Gauge("order-wait", WORK_KIND, List.of(FOR_INVENTORY, FOR_WALLET));

    private OrderWaits() {}

    /** One order's is read by its key, so it does not lag as the whole list may. */
    static <T extends Stored> Page<T> page(
            Ports ports, Request request, RowType<T> type, String status, Function<String, Key> keyOfOrder) {
        if (!request.filtersOnlyBy("orderId")) {
            return Paging.of(request).work(ports, type, WORK_KIND, List.of(status));
        }
        Key key = keyOfOrder.apply(request.query("orderId", Text.ORDER_ID).orElseThrow());
        return new Page<>(
                ports.rows().get(type, key).filter(row -> row.work() != null).stream()
                        .toList(),
                null);
    }
}
