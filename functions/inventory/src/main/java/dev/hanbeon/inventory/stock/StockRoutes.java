package dev.hanbeon.inventory.stock;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Idempotency;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import java.util.stream.Stream;

/** Shows, counts and adjusts stock. Inventory does not know the price list, so a SKU exists from its first adjustment. */
public final class StockRoutes {
    /** Releases can take the stock past its maximum, and a count must be able to name what it then saw. */
    private static final long MAX_EXPECTED = 1000 * Stock.MAX_AVAILABLE;

    private record Change(long delta, Audit audit) {}

    private StockRoutes() {}

    public static Response list(Ports ports, Request request) {
        return Paging.reply(ports.rows().owned(Stock.TYPE, Paging.of(request).oldestFirst(Stock.LIST)));
    }

    public static Response show(Ports ports, Request request) {
        return Response.ok(stocked(ports, request));
    }

    public static Response adjustments(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        String partition = Adjustment.partitionOf(stocked(ports, request).sku());
        return Paging.reply(ports.rows().query(Adjustment.TYPE, paging.newestFirst(partition)));
    }

    public static Response adjust(Ports ports, Request request) {
        Idempotency.requireKey(request);
        String sku = skuOf(ports, request);
        Change change = request.body(body -> new Change(delta(body), Audit.optional(request, body, ports.now())));
        return Idempotency.once(ports, request, tx -> {
            long sequence = Adjustment.sequenceAfter(Adjustment.last(ports, sku));
            Stock stock = adjusted(Stock.read(tx, sku), change.delta());
            Adjustment adjustment =
                    new Adjustment(sku, sequence, change.delta(), stock.available(), null, change.audit());
            adjustment.record(tx);
            return Response.ok(adjustment);
        });
    }

    public static Response count(Ports ports, Request request) {
        String sku = skuOf(ports, request);
        Count count = request.body(body -> new Count(
                sku,
                body.integer("available", 0, Stock.MAX_AVAILABLE),
                body.integer("expectedAvailable", 0, MAX_EXPECTED),
                Audit.optional(request, body, ports.now())));
        return request.header("Idempotency-Key").isEmpty()
                ? Response.ok(count.applyWithoutKey(ports))
                : Idempotency.once(
                        ports,
                        request.without("expectedAvailable"),
                        tx -> Response.ok(count.apply(tx, Adjustment.last(ports, sku))));
    }

    private static long delta(Fields body) {
        long delta = body.integer("delta", -Stock.MAX_AVAILABLE, Stock.MAX_AVAILABLE);
        if (delta == 0) {
            throw body.invalid("delta", "must not be 0");
        }
        return delta;
    }

    private static Stock adjusted(Stock before, long delta) {
        Stock after = before.plus(delta);
        if (after.available() < 0) {
            throw Problem.about(
                            ErrorCode.INSUFFICIENT_STOCK,
                            "delta",
                            "takes more than the " + before.available() + " available")
                    .with("available", before.available());
        }
        if (delta > 0 && after.available() > Stock.MAX_AVAILABLE) {
            throw Problem.about(ErrorCode.STOCK_LIMIT_EXCEEDED, "delta", "takes the stock past " + Stock.MAX_AVAILABLE)
                    .with("available", before.available());
        }
        return after;
    }

    private static Stock stocked(Ports ports, Request request) {
        return ports.rows()
                .get(Stock.TYPE, Stock.keyOf(skuOf(ports, request)))
                .orElseThrow(() -> Problem.notFound("stocked SKU"));
    }

    private static String skuOf(Ports ports, Request request) {
        String sku = request.path("sku", Text.SKU);
        Spellings.gather(ports, Stream.of(sku));
        return sku;
    }
}
