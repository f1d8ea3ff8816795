package dev.hanbeon.order.pricelist;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.order.OfferView;
import dev.hanbeon.contracts.api.order.ProductView;
import dev.hanbeon.contracts.api.order.SaleStatus;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.rows.Due;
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
 * @param limits absent if it has none; read them through {@link #saleLimits}
 * @param hint absent unless it is or was a drop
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
        Audit updatedBy,
        @Nullable SaleLimits limits,
        @Nullable StockHint hint)
        implements Stored, ProductBuilder.With {
    public static final RowType<Product> TYPE = RowType.declare("product", 4, Product.class);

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

    boolean isOnSale() {
        return onSale == null || onSale;
    }

    public boolean isDigital() {
        return Boolean.TRUE.equals(digital);
    }

    public SaleLimits saleLimits() {
        return limits == null ? SaleLimits.NONE : limits;
    }

    SaleStatus statusAt(Instant now) {
        SaleLimits sale = saleLimits();
        if (!isOnSale()) {
            return SaleStatus.OFF_SALE;
        }
        if (sale.startsAt() != null && now.isBefore(sale.startsAt())) {
            return SaleStatus.NOT_STARTED;
        }
        if (sale.endsAt() != null && !now.isBefore(sale.endsAt())) {
            return SaleStatus.ENDED;
        }
        return sale.drop() && hint != null && hint.soldOut() ? SaleStatus.SOLD_OUT : SaleStatus.ON_SALE;
    }

    /** @param field where the request names the product */
    public void refuseUnlessOnSale(Instant now, String field) {
        SaleStatus status = statusAt(now);
        if (status == SaleStatus.ON_SALE) {
            return;
        }
        if (status == SaleStatus.SOLD_OUT) {
            throw Problem.about(ErrorCode.SOLD_OUT, field, "is sold out: " + sku)
                    .with("sku", sku);
        }
        SaleLimits sale = saleLimits();
        String why = switch (status) {
            case NOT_STARTED -> "is not on sale until " + sale.startsAt();
            case ENDED -> "was on sale until " + sale.endsAt();
            default -> "is not on sale";
        };
        throw Problem.about(ErrorCode.NOT_ON_SALE, field, why + ": " + sku)
                .with("sku", sku)
                .with("saleStatus", status);
    }

    @Nullable
    Reminder reminder() {
        return hint == null ? null : hint.reminder();
    }

    long currentVersion() {
        return version == null ? 1 : version;
    }

    ProductView view(Instant now) {
        SaleLimits sale = saleLimits();
        return new ProductView(
                sku,
                name,
                price,
                taxFree,
                isOnSale(),
                isDigital(),
                sale.maxPerBuyer(),
                sale.startsAt(),
                sale.endsAt(),
                sale.drop(),
                statusAt(now),
                currentVersion(),
                createdAt,
                updatedBy.view());
    }

    OfferView offerTo(Tx tx, String buyerId) {
        SaleLimits sale = saleLimits();
        SaleStatus status = statusAt(tx.now());
        Long most = sale.maxPerBuyer();
        Long left = most == null
                ? null
                : Long.valueOf(Allowance.read(tx, sku, buyerId).leftUnder(most));
        boolean buyable = status == SaleStatus.ON_SALE && (left == null || left > 0);
        return new OfferView(
                sku,
                name,
                price,
                taxFree,
                isDigital(),
                sale.drop(),
                buyable,
                status,
                sale.startsAt(),
                sale.endsAt(),
                most,
                left);
    }

    @Override
    public Key key() {
        return keyOf(sku);
    }

    @Override
    public @Nullable Due due() {
        Reminder reminder = reminder();
        return reminder == null ? null : new Due(StockHints.DUE_KIND, reminder.at());
    }

    @Override
    public @Nullable Work work() {
        return Text.isComposed(sku) ? new Work(KIND, LISTED, createdAt) : null;
    }
}
