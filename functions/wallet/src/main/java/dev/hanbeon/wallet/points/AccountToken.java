package dev.hanbeon.wallet.points;

import dev.hanbeon.platform.ports.Ids;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** Finds a member by the UUID that their app passed to the store. It is random, so it tells the store nothing. */
public record AccountToken(String token, String buyerId) implements Stored {
    public static final RowType<AccountToken> TYPE = RowType.declare("account-token", 1, AccountToken.class);

    private static final int LENGTH = 36;

    static String mint(Ids ids) {
        long version4 = (ids.random().nextLong() & ~0xF000L) | 0x4000L;
        long variant2 = (ids.random().nextLong() >>> 2) | Long.MIN_VALUE;
        return new UUID(version4, variant2).toString();
    }

    /** Null for no token, and for one that we never gave out. */
    public static @Nullable String memberOf(Tx tx, @Nullable String token) {
        return token == null || token.length() != LENGTH
                ? null
                : tx.get(TYPE, keyOf(token)).map(AccountToken::buyerId).orElse(null);
    }

    static Key keyOf(String token) {
        return new Key("account-token#" + token, "account-token");
    }

    @Override
    public Key key() {
        return keyOf(token);
    }
}
