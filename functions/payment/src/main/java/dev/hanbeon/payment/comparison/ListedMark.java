package dev.hanbeon.payment.comparison;

import dev.hanbeon.payment.gateway.GatewayTransaction;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;

/**
 * Says that Toss has listed a money entry. It lets the two directions be compared page by page, in whatever order Toss
 * sorts, and on whichever side of midnight each has the transaction.
 */
public record ListedMark(String orderId, String entrySortKey, String transactionKey) implements Stored {
    public static final RowType<ListedMark> TYPE = RowType.declare("listing", 1, ListedMark.class);

    static ListedMark of(MoneyEntry entry, GatewayTransaction listed) {
        return new ListedMark(entry.orderId(), entry.key().sk(), listed.transactionKey());
    }

    public static Key keyOf(MoneyEntry entry) {
        return keyOf(entry.orderId(), entry.key().sk());
    }

    @Override
    public Key key() {
        return keyOf(orderId, entrySortKey);
    }

    private static Key keyOf(String orderId, String entrySortKey) {
        return PaymentKeys.of(orderId, "listed#" + entrySortKey);
    }
}
