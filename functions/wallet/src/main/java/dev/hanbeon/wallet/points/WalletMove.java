package dev.hanbeon.wallet.points;

import dev.hanbeon.platform.erasure.Redaction;
import dev.hanbeon.platform.ports.Contention;
import dev.hanbeon.platform.ports.Ids;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Range;
import java.util.List;
import java.util.Optional;

/**
 * Stands in the place of a member's wallet while an erasure moves its entries to the anonymous id. Until it is removed
 * the member gets no new wallet, whose entries would take the same keys.
 */
public record WalletMove(String buyerId, String anonymousId) implements Stored {

    public static final RowType<WalletMove> TYPE = RowType.declare("wallet-move", 1, WalletMove.class);

    /** An entry takes two writes, and one more for its purchase, its hold or its stored reply. */
    private static final int ENTRIES_IN_A_COMMIT = 20;

    /**
     * Gives an empty wallet to the anonymous id. Its account token is dropped, so that a purchase which still carries it
     * goes to whoever presents it, and not to a wallet that nobody can reach.
     */
    public static void begin(Tx tx, Ids ids, Wallet wallet, String anonymousId) {
        // A change of the balance writes this row too, and the loser decides again.
        tx.delete(wallet.key());
        tx.get(AccountToken.TYPE, AccountToken.keyOf(wallet.storeAccountToken()))
                .ifPresent(token -> tx.delete(token.key()));
        tx.put(wallet.withBuyerId(anonymousId).withStoreAccountToken(AccountToken.mint(ids)));
        tx.put(new WalletMove(wallet.buyerId(), anonymousId));
    }

    /** Empty once the move has ended. Otherwise the commit holds only while it has not. */
    public static Optional<WalletMove> guarding(Tx tx, String buyerId, String anonymousId) {
        Optional<WalletMove> move = tx.get(TYPE, keyOf(buyerId)).filter(found -> found.anonymousId.equals(anonymousId));
        move.ifPresent(found -> tx.guard(found.key()));
        return move;
    }

    /** Moves some of the entries that are left, and returns them. */
    public List<PointsEntry> moveEntries(Tx tx, Rows rows) {
        List<Key> keys = rows.query(PointsEntry.TYPE, Range.of(PointsEntry.partitionOf(buyerId), ENTRIES_IN_A_COMMIT))
                .map(PointsEntry::key)
                .items();
        List<PointsEntry> entries =
                List.copyOf(tx.getAll(PointsEntry.TYPE, keys).values());
        if (entries.size() < keys.size()) {
            throw new Contention("Another invocation is moving the same entries");
        }
        for (PointsEntry entry : entries) {
            PointsEntry moved = entry.redacted(new Redaction(buyerId, anonymousId));
            tx.delete(entry.key());
            tx.put(moved);
            WalletRoutes.rewriteReply(tx, entry, moved);
        }
        return entries;
    }

    static Key keyOf(String buyerId) {
        return new Key(Wallet.keyOf(buyerId).pk(), "move");
    }

    @Override
    public Key key() {
        return keyOf(buyerId);
    }
}
