package dev.hanbeon.payment.deposit;

import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import java.util.ArrayList;
import java.util.List;

/**
 * The orders of one buyer that hold stock while they wait for a deposit. Nothing writes this row when an order ends: the
 * buyer's next account drops those that have. An order keeps its place if its account lapses early, as it keeps its stock.
 */
public record UnpaidAccounts(String buyerDigest, List<String> orderIds) implements Stored {
    public static final RowType<UnpaidAccounts> TYPE = RowType.declare("unpaid-accounts", 1, UnpaidAccounts.class);

    public static boolean haveRoomFor(Tx tx, Payment payment) {
        return othersBeside(tx, payment).size() < tx.settings().maxUnpaidAccounts();
    }

    /** Returns false if there is no room. Of two accounts that race for the last place, one writes this version. */
    static boolean admit(Tx tx, Payment payment) {
        if (!haveRoomFor(tx, payment)) {
            return false;
        }
        List<String> orderIds = new ArrayList<>(othersBeside(tx, payment));
        orderIds.add(payment.orderId());
        tx.put(new UnpaidAccounts(digestOf(payment), orderIds));
        return true;
    }

    /** For an erasure: the row's key leads to the buyer. */
    public static void forget(Tx tx, Payment payment) {
        if (payment.agreed().depositBy() == null) {
            return;
        }
        List<String> others = othersBeside(tx, payment);
        if (others.isEmpty()) {
            tx.delete(keyOf(digestOf(payment)));
        } else {
            tx.put(new UnpaidAccounts(digestOf(payment), others));
        }
    }

    @Override
    public Key key() {
        return keyOf(buyerDigest);
    }

    private static List<String> othersBeside(Tx tx, Payment payment) {
        List<Key> listed = tx.get(TYPE, keyOf(digestOf(payment))).stream()
                .flatMap(row -> row.orderIds.stream())
                .filter(orderId -> !orderId.equals(payment.orderId()))
                .map(Payment::keyOf)
                .toList();
        return tx.getAll(Payment.TYPE, listed).values().stream()
                .filter(other -> other.status() == Payment.Status.PENDING || other.status() == Payment.Status.APPROVING)
                .map(Payment::orderId)
                .toList();
    }

    private static String digestOf(Payment payment) {
        return Keys.digest(payment.agreed().buyerId());
    }

    private static Key keyOf(String buyerDigest) {
        return new Key("unpaid-accounts#" + buyerDigest, "accounts");
    }
}
