package dev.hanbeon.payment.ledger;

import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Range;

/** All rows of one order share a partition, so that one query shows its whole story. */
public final class PaymentKeys {
    private PaymentKeys() {}

    public static String partition(String orderId) {
        return "payment#" + orderId;
    }

    public static Range rowsOf(String orderId) {
        return Range.of(partition(orderId), Range.MAX_LIMIT);
    }

    public static Key of(String orderId, String sortKey) {
        return new Key(partition(orderId), sortKey);
    }

    /** For rows that belong to one attempt; they sort by its number. */
    public static Key ofAttempt(String orderId, String prefix, int attempt) {
        return of(orderId, prefix + (attempt < 10 ? "#0" : "#") + attempt);
    }

    public static String orderIdOf(Key key) {
        return key.pk().substring(partition("").length());
    }

    /** The owner list that finds an attempt by Toss's key. */
    public static String byPaymentKey(String paymentKey) {
        return "paymentKey#" + Keys.digest(paymentKey);
    }
}
