package dev.hanbeon.wallet.lots;

import dev.hanbeon.contracts.api.wallet.LotView;
import dev.hanbeon.contracts.api.wallet.WalletEntryView;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import java.time.Instant;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * What is left of points that came in together. Its key puts a member's lots in the order in which they are spent. An
 * empty lot has no row, so finding the next one never costs more with a longer history.
 */
public record Lot(String lotsId, Origin origin, long points) implements Stored {
    public static final RowType<Lot> TYPE = RowType.declare("lot", 1, Lot.class);

    static final String EXPIRING = "1#";
    private static final String LASTING = "2#";
    static final String PURCHASED = "3#";

    /**
     * All that it takes to make a lot again when points come back to it.
     *
     * @param sequence of the entry that made it
     * @param purchaseId absent on a reward
     * @param expiresAt only a reward expires
     */
    public record Origin(
            long sequence,
            Instant at,
            @Nullable String purchaseId,
            @Nullable Instant expiresAt) {
        boolean hasExpiredBy(Instant time) {
            return expiresAt != null && !expiresAt.isAfter(time);
        }

        private String place() {
            if (purchaseId != null) {
                return PURCHASED + padded(sequence);
            }
            return (expiresAt == null ? LASTING : EXPIRING + Keys.stamp(expiresAt) + "#") + padded(sequence);
        }
    }

    public static String partitionOf(String lotsId) {
        return "lots#" + lotsId;
    }

    static Key keyOf(String lotsId, Origin origin) {
        return new Key(partitionOf(lotsId), origin.place());
    }

    static String padded(long number) {
        return String.format(Locale.ROOT, "%012d", number);
    }

    public LotView view() {
        WalletEntryView.Kind kind =
                origin.purchaseId == null ? WalletEntryView.Kind.REWARDED : WalletEntryView.Kind.PURCHASED;
        return new LotView(origin.sequence, kind, points, origin.at, origin.expiresAt, origin.purchaseId);
    }

    @Override
    public Key key() {
        return keyOf(lotsId, origin);
    }
}
