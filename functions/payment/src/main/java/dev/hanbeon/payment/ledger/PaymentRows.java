package dev.hanbeon.payment.ledger;

import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import java.util.ArrayList;
import java.util.List;

/** Reads all of an order's rows of one kind, in the order of their sort keys. */
public final class PaymentRows {
    private PaymentRows() {}

    public static <T extends Stored> List<T> all(Ports ports, RowType<T> type, String orderId, String prefix) {
        Range range = Range.of(PaymentKeys.partition(orderId), Range.MAX_LIMIT).startingWith(prefix);
        List<T> rows = new ArrayList<>();
        String next = null;
        do {
            Page<T> page = ports.rows().query(type, range.resume(next));
            rows.addAll(page.items());
            next = page.next();
        } while (next != null);
        return rows;
    }
}
