package dev.hanbeon.wallet.purchase;

import dev.hanbeon.contracts.api.wallet.WalletProductRequest;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.ExpectedVersion;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Range;
import dev.hanbeon.wallet.points.WalletProduct;
import java.time.Duration;
import java.util.Optional;

/** What the stores' products are worth. */
public final class WalletProductRoutes {
    /** The purchases are looked for twice. By the second time, the index shows those that had only just begun to wait. */
    private static final Duration SECOND_LOOK = Duration.ofMinutes(2);

    private WalletProductRoutes() {}

    public static Response put(Ports ports, Request request) {
        String productId = request.path("productId", WalletProduct.ID);
        WalletProductRequest asked = request.body(body -> new WalletProductRequest(
                body.integer("points", 1, WalletProduct.MAX_POINTS),
                ExpectedVersion.read(body),
                body.optionalText("actor", Text.ACTOR),
                body.optionalText("reason", Text.REASON)));
        Audit by = new Audit(request.principal(), asked.actor(), asked.reason(), ports.now());
        WalletProduct saved = ports.transact(tx -> {
            Optional<WalletProduct> old = tx.get(WalletProduct.TYPE, WalletProduct.keyOf(productId));
            boolean unchanged =
                    old.filter(one -> one.points() == asked.points()).isPresent();
            long version = ExpectedVersion.next(
                    asked.expectedVersion(),
                    old.map(WalletProduct::currentVersion).orElse(0L),
                    unchanged);
            WalletProduct.Waking waking = new WalletProduct.Waking(tx.now().plus(SECOND_LOOK), null);
            WalletProduct product = new WalletProduct(productId, asked.points(), by, version, waking);
            tx.put(product);
            return product;
        });
        WaitingForPoints.wakePage(ports, productId, null);
        return Response.ok(saved.view());
    }

    public static Response show(Ports ports, Request request) {
        return Response.ok(ports.rows()
                .get(WalletProduct.TYPE, WalletProduct.keyOf(request.path("productId", WalletProduct.ID)))
                .orElseThrow(() -> Problem.notFound("product"))
                .view());
    }

    public static Response list(Ports ports, Request request) {
        Range range = Paging.of(request).oldestFirst(WalletProduct.PARTITION);
        return Response.ok(ports.rows().query(WalletProduct.TYPE, range).map(WalletProduct::view));
    }
}
