package dev.hanbeon.order.pricelist;

import dev.hanbeon.order.pricing.Limits;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.ExpectedVersion;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The operators' side of the price list. */
public final class ProductRoutes {
    /** @param onSale null keeps what the product has, so that a new price does not put it back on sale */
    private record Entry(
            String name,
            long price,
            boolean taxFree,
            @Nullable Boolean onSale,
            ExpectedVersion expected) {
        boolean leavesAsItIs(Product product) {
            return name.equals(product.name())
                    && price == product.price()
                    && taxFree == product.taxFree()
                    && (onSale == null || onSale == product.isOnSale());
        }
    }

    record View(
            String sku,
            String name,
            long price,
            boolean taxFree,
            boolean onSale,
            long version,
            Instant createdAt,
            Audit updatedBy) {}

    private ProductRoutes() {}

    public static Response put(Ports ports, Request request) {
        String sku = request.path("sku", Text.SKU);
        Entry entry = request.body(ProductRoutes::readEntry);
        return Response.ok(view(ports.transact(tx -> {
            Optional<Product> before = Product.read(tx, sku);
            long version = entry.expected()
                    .next(
                            before.map(Product::currentVersion).orElse(0L),
                            before.filter(entry::leavesAsItIs).isPresent());
            Product product = new Product(
                    sku,
                    entry.name(),
                    entry.price(),
                    entry.taxFree(),
                    entry.onSale() == null ? before.map(Product::isOnSale).orElse(true) : entry.onSale(),
                    version,
                    before.map(Product::createdAt).orElse(tx.now()),
                    Audit.of(request, tx.now()));
            // Of two edits of one version one commits; the other decides again and finds its expectation stale.
            tx.put(product);
            return product;
        })));
    }

    public static Response one(Ports ports, Request request) {
        String sku = request.path("sku", Text.SKU);
        return Response.ok(
                view(ports.transact(tx -> Product.read(tx, sku)).orElseThrow(() -> Problem.notFound("product"))));
    }

    public static Response list(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        return Paging.reply(ports.rows()
                .work(Product.TYPE, Product.KIND, List.of(Product.LISTED), paging.limit(), paging.next())
                .map(product -> view(product.composed())));
    }

    private static Entry readEntry(Fields body) {
        return new Entry(
                body.text("name", Limits.NAME),
                body.integer("price", 0, Limits.MAX_WON),
                body.flag("taxFree", false),
                body.has("onSale") ? body.flag("onSale", true) : null,
                ExpectedVersion.read(body));
    }

    private static View view(Product product) {
        return new View(
                product.sku(),
                product.name(),
                product.price(),
                product.taxFree(),
                product.isOnSale(),
                product.currentVersion(),
                product.createdAt(),
                product.updatedBy());
    }
}
