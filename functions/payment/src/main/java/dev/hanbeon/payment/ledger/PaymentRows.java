package dev.hanbeon.payment.ledger;

import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.platform.store.Row;
import java.util.ArrayList;
import java.util.List;

/** Reads an order's rows to their end, in the order of their sort keys. */
public final class PaymentRows {
    private PaymentRows() {}

    public static List<Row> all(Ports ports, String orderId) {
        return read(ports, rangeOf(orderId));
    }

    public static <T extends Stored> List<T> all(Ports ports, RowType<T> type, String orderId, String prefix) {
        return read(ports, rangeOf(orderId).startingWith(prefix)).stream()
                .map(type::decode)
                .toList();
    }

    private static Range rangeOf(String orderId) {
        return Range.of(PaymentKeys.partition(orderId), Range.MAX_LIMIT);
    }

    private static List<Row> read(Ports ports, Range range) {
        List<Row> rows = new ArrayList<>();
        String next = null;
        do {
            Page<Row> page = ports.store().query(range.resume(next));
            rows.addAll(page.items());
            next = page.next();
        } while (next != null);
        return rows;
    }
}
