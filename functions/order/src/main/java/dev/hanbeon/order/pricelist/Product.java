package dev.hanbeon.order.pricelist;

import dev.hanbeon.contracts.api.order.ProductView;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One entry of the price list. A row of format 1 has no {@code onSale} and no {@code version}.
 *
 * @param digital whether purchased points may pay for it; absent before format 3
 */
@RecordBuilder
public record Product(
        String sku,
        String name,
        long price,
        boolean taxFree,
        @Nullable Boolean onSale,
        @Nullable Boolean digital,
        @Nullable Long version,
        Instant createdAt,
        Audit updatedBy)
        implements Stored, ProductBuilder.With {
    public static final RowType<Product> TYPE = RowType.declare("product", 3, Product.class);

    static final String KIND = "product";
    static final String LISTED = "LISTED";

    public static Key keyOf(String sku) {
        return new Key("product#" + sku, "product");
    }

    static Optional<Product> read(Tx tx, String sku) {
        return Optional.ofNullable(readAll(tx, List.of(sku)).get(sku));
    }

    /** The products of these SKUs that are on the price list, also those that {@link #respell} has yet to reach. */
    public static Map<String, Product> readAll(Tx tx, List<String> skus) {
        Map<String, Product> found = new HashMap<>();
        for (UnaryOperator<String> spelling : List.<UnaryOperator<String>>of(Text::composed, Text::decomposed)) {
            List<Key> missing = skus.stream()
                    .filter(sku -> !found.containsKey(sku))
                    .map(sku -> keyOf(spelling.apply(sku)))
                    .toList();
            tx.getAll(TYPE, missing).values().stream()
                    .map(Product::composed)
                    .forEach(product -> found.put(product.sku(), product));
        }
        return found;
    }

    /** Moves a product that is stored under another spelling of its SKU. One that is already there stands. */
    public static void respell(Tx tx, Product stored) {
        tx.putIfAbsent(TYPE, stored.composed());
        tx.reindex(stored);
    }

    Product composed() {
        return withSku(Text.composed(sku)).withName(Text.composed(name));
    }

    public boolean isOnSale() {
        return onSale == null || onSale;
    }

    public boolean isDigital() {
        return Boolean.TRUE.equals(digital);
    }

    long currentVersion() {
        return version == null ? 1 : version;
    }

    ProductView view() {
        return new ProductView(
                sku, name, price, taxFree, isOnSale(), isDigital(), currentVersion(), createdAt, updatedBy.view());
    }

    @Override
    public Key key() {
        return keyOf(sku);
    }

    @Override
    public @Nullable Work work() {
        return Text.isComposed(sku) ? new Work(KIND, LISTED, createdAt) : null;
    }
}
