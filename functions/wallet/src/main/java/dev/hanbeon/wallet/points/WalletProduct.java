package dev.hanbeon.wallet.points;

import dev.hanbeon.contracts.api.wallet.WalletProductView;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * What one unit of a store's product is worth. One id serves both stores and every app.
 *
 * @param version absent in format 1, where it counts as 1
 * @param waking set until every purchase that waited for these points has been made due
 */
@RecordBuilder
public record WalletProduct(
        String productId,
        long points,
        Audit audit,
        @Nullable Long version,
        @Nullable Waking waking) implements Stored, WalletProductBuilder.With {
    public static final RowType<WalletProduct> TYPE = RowType.declare("product", 2, WalletProduct.class);
    /** Its kind in the due index. */
    public static final String KIND = "priced";

    public static final String PARTITION = "products";
    public static final long MAX_POINTS = 1_000_000_000;
    public static final Text ID =
            Text.matching("[A-Za-z0-9_][\\w.-]{0,199}", "1 to 200 letters, digits, '.', '_' or '-'");

    /** @param next where in the ledgers to go on */
    public record Waking(Instant at, @Nullable String next) {}

    public long currentVersion() {
        return version == null ? 1 : version;
    }

    public WalletProductView view() {
        return new WalletProductView(currentVersion(), productId, points, audit.view());
    }

    public static Key keyOf(String productId) {
        return new Key(PARTITION, productId);
    }

    @Override
    public Key key() {
        return keyOf(productId);
    }

    @Override
    public @Nullable Due due() {
        return waking == null ? null : new Due(KIND, waking.at());
    }
}
