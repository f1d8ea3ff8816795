package dev.hanbeon.order.pricelist;

import dev.hanbeon.contracts.api.order.ProductRequest;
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

/** The price list, as operators edit it and as a buyer sees it. */
public final class ProductRoutes {
    private static final Text REMOVABLE =
            Text.matching("maxPerBuyer|saleStartsAt|saleEndsAt", "maxPerBuyer, saleStartsAt or saleEndsAt");

    private ProductRoutes() {}

    public static Response put(Ports ports, Request request) {
        String sku = request.path("sku", Text.SKU);
        ProductRequest asked = request.body(ProductRoutes::read);
        boolean taxFree = Boolean.TRUE.equals(asked.taxFree());
        return Response.ok(ports.transact(tx -> {
            Optional<Product> before = Product.read(tx, sku);
            // A new price must not put a product back on sale, so a request without onSale keeps what it has.
            boolean onSale =
                    asked.onSale() == null ? before.map(Product::isOnSale).orElse(true) : asked.onSale();
            boolean digital =
                    asked.digital() == null ? before.map(Product::isDigital).orElse(false) : asked.digital();
            SaleLimits limits =
                    before.map(Product::saleLimits).orElse(SaleLimits.NONE).editedBy(asked);
            boolean unchanged = before.filter(old -> old.name().equals(asked.name())
                            && old.price() == asked.price()
                            && old.taxFree() == taxFree
                            && old.isOnSale() == onSale
                            && old.isDigital() == digital
                            && old.saleLimits().equals(limits))
                    .isPresent();
            long version = ExpectedVersion.next(
                    asked.expectedVersion(), before.map(Product::currentVersion).orElse(0L), unchanged);
            Instant createdAt = before.map(Product::createdAt).orElse(tx.now());
            Product product = new Product(
                    sku,
                    asked.name(),
                    asked.price(),
                    taxFree,
                    onSale,
                    digital,
                    version,
                    createdAt,
                    Audit.of(request, tx.now()),
                    limits.equals(SaleLimits.NONE) ? null : limits,
                    before.map(Product::hint).orElse(null));
            // Of two edits of one version one commits; the other decides again and finds its expectation stale.
            StockHints.put(tx, product);
            return product.view(tx.now());
        }));
    }

    public static Response one(Ports ports, Request request) {
        String sku = request.path("sku", Text.SKU);
        Product product = ports.transact(tx -> Product.read(tx, sku)).orElseThrow(() -> Problem.notFound("product"));
        return Response.ok(product.view(ports.now()));
    }

    public static Response offer(Ports ports, Request request) {
        String sku = request.path("sku", Text.SKU);
        return Response.ok(ports.rehearse(tx -> Product.read(tx, sku)
                .orElseThrow(() -> Problem.notFound("product"))
                .offerTo(tx, request.buyerId())));
    }

    public static Response list(Ports ports, Request request) {
        return Response.ok(Paging.of(request)
                .work(ports, Product.TYPE, Product.KIND, List.of(Product.LISTED))
                .map(product -> product.composed().view(ports.now())));
    }

    private static ProductRequest read(Fields body) {
        return new ProductRequest(
                body.text("name", Limits.NAME),
                body.integer("price", 0, Limits.MAX_WON),
                body.flag("taxFree", false),
                body.has("onSale") ? body.flag("onSale", true) : null,
                ExpectedVersion.read(body),
                body.has("digital") ? body.flag("digital", false) : null,
                body.optionalInteger("maxPerBuyer", 1, ProductRequest.MAX_PER_BUYER),
                body.optionalTime("saleStartsAt"),
                body.optionalTime("saleEndsAt"),
                body.has("drop") ? body.flag("drop", false) : null,
                body.texts("remove", 0, 3, REMOVABLE));
    }
}
