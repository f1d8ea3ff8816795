package dev.hanbeon.wallet.points;

import dev.hanbeon.platform.ports.Ids;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import java.time.Instant;

/**
 * A member's balance. Every change rewrites this row, so its version puts a member's changes in one order.
 *
 * @param balance below 0 after a refund of points that were spent
 * @param entries how many entries there are, which is also the last one's sequence
 */
public record Wallet(String buyerId, long balance, long entries, String storeAccountToken, Instant createdAt)
        implements Stored {
    public static final RowType<Wallet> TYPE = new RowType<>("wallet", 1, Wallet.class);
    static final String WORK_KIND = "wallet";

    enum Standing {
        GOOD,
        NEGATIVE
    }

    public static Key keyOf(String buyerId) {
        return new Key("wallet#" + buyerId, "wallet");
    }

    /** Reads a member's wallet, or makes it. Of two first requests one inserts it, and the other then reads its token. */
    public static Wallet open(Tx tx, Ids ids, String buyerId) {
        return tx.get(TYPE, keyOf(buyerId)).orElseGet(() -> {
            Wallet wallet = new Wallet(buyerId, 0, 0, AccountToken.mint(ids), tx.now());
            tx.put(wallet);
            tx.put(new AccountToken(wallet.storeAccountToken(), buyerId));
            return wallet;
        });
    }

    /** The only way that a balance changes: the entry and the new balance join the caller's commit. */
    public PointsEntry post(Tx tx, PointsEntry.Type type, long points, String key, PointsEntry.Source source) {
        Wallet after = new Wallet(buyerId, Math.addExact(balance, points), entries + 1, storeAccountToken, createdAt);
        PointsEntry entry = new PointsEntry(buyerId, after.entries, type, points, after.balance, key, source, tx.now());
        // Of two changes decided on one balance, the second finds a new version and decides again.
        tx.put(after);
        tx.put(entry);
        return entry;
    }

    @Override
    public RowType<?> rowType() {
        return TYPE;
    }

    @Override
    public Key key() {
        return keyOf(buyerId);
    }

    @Override
    public Work work() {
        return new Work(WORK_KIND, (balance < 0 ? Standing.NEGATIVE : Standing.GOOD).name(), createdAt);
    }
}
