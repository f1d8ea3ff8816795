package dev.hanbeon.wallet.points;

import dev.hanbeon.contracts.api.wallet.WalletStanding;
import dev.hanbeon.contracts.api.wallet.WalletView;
import dev.hanbeon.platform.ports.Contention;
import dev.hanbeon.platform.ports.Ids;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;

/**
 * A member's balance. Every change rewrites this row, so its version puts a member's changes in one order.
 *
 * @param balance below 0 after a refund of points that were spent
 * @param entries how many entries there are, which is also the last one's sequence
 */
@RecordBuilder
public record Wallet(String buyerId, long balance, long entries, String storeAccountToken, Instant createdAt)
        implements Stored, WalletBuilder.With {
    public static final RowType<Wallet> TYPE = RowType.declare("wallet", 1, Wallet.class);
    static final String WORK_KIND = "wallet";

    public static Key keyOf(String buyerId) {
        return new Key("wallet#" + buyerId, "wallet");
    }

    /** Reads a member's wallet, or makes it. Of two first requests one inserts it, and the other then reads its token. */
    static Wallet open(Tx tx, Ids ids, String buyerId) {
        return tx.get(TYPE, keyOf(buyerId)).orElseGet(() -> {
            if (tx.get(WalletMove.TYPE, WalletMove.keyOf(buyerId)).isPresent()) {
                throw beingErased();
            }
            Wallet wallet = new Wallet(buyerId, 0, 0, AccountToken.mint(ids), tx.now());
            tx.put(wallet);
            tx.put(new AccountToken(wallet.storeAccountToken(), buyerId));
            return wallet;
        });
    }

    /** It passes in moments, so the caller or the store tries again. */
    public static Contention beingErased() {
        return new Contention("The wallet is being erased");
    }

    /** The only way that a balance changes: the entry and the new balance join the caller's commit. */
    public static PointsEntry post(Tx tx, Ids ids, Posting posting) {
        Wallet before = open(tx, ids, posting.buyerId());
        Wallet after = before.withBalance(Math.addExact(before.balance, posting.points()))
                .withEntries(before.entries + 1);
        PointsEntry entry = new PointsEntry(
                after.buyerId,
                after.entries,
                posting.type(),
                posting.points(),
                after.balance,
                posting.businessKey(),
                posting.source(),
                tx.now());
        // Of two changes decided on one balance, the second finds a new version and decides again.
        tx.put(after);
        tx.put(entry);
        return entry;
    }

    WalletView view() {
        return new WalletView(buyerId, balance, entries, storeAccountToken, createdAt);
    }

    @Override
    public Key key() {
        return keyOf(buyerId);
    }

    @Override
    public Work work() {
        return new Work(WORK_KIND, (balance < 0 ? WalletStanding.NEGATIVE : WalletStanding.GOOD).name(), createdAt);
    }

    /** A change to a member's balance that has been decided. {@link Wallet#post} makes an entry of it. */
    public record Posting(
            String buyerId, PointsEntry.Type type, long points, String businessKey, PointsEntry.Source source) {}
}
