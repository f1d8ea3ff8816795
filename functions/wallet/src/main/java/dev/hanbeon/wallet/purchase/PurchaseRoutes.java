package dev.hanbeon.wallet.purchase;

import dev.hanbeon.contracts.api.wallet.PurchaseLedger;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.platform.http.Paging;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.platform.store.Range;
import java.util.List;
import java.util.Optional;

/** Members' purchases and the operators' ledgers. */
public final class PurchaseRoutes {
    private static final Text ID = Text.matching("[0-9a-f]{32}", "32 hexadecimal digits");
    private static final List<String> LEDGERS =
            Enums.known(PurchaseLedger.class).stream().map(Enum::name).toList();

    private PurchaseRoutes() {}

    public static Response ofMember(Ports ports, Request request) {
        Range range = Paging.of(request).newestFirst(Purchase.listOf(request.buyerId()));
        return Response.ok(ports.rows().owned(Purchase.TYPE, range).map(row -> PurchaseViews.of(row, request)));
    }

    public static Response list(Ports ports, Request request) {
        Paging paging = Paging.of(request);
        if (request.filtersOnlyBy("buyerId")) {
            return ofMember(ports, request);
        }
        if (request.filtersOnlyBy("storeOrderId")) {
            Optional<Purchase> found =
                    request.query("storeOrderId", StoreOrder.ID).flatMap(id -> StoreOrder.find(ports, id));
            return Response.ok(new Page<>(found.stream().toList(), null).map(row -> PurchaseViews.of(row, request)));
        }
        List<String> ledgers = request.query("status", new Text(LEDGERS::contains, "one of " + LEDGERS))
                .map(List::of)
                .orElse(Purchase.NEEDING_A_PERSON);
        return Response.ok(
                paging.work(ports, Purchase.TYPE, Purchase.KIND, ledgers).map(row -> PurchaseViews.of(row, request)));
    }

    public static Response show(Ports ports, Request request) {
        return Response.ok(PurchaseViews.of(find(ports, request), request));
    }

    static Purchase find(Ports ports, Request request) {
        return ports.rows()
                .get(Purchase.TYPE, Purchase.keyOf(request.path("purchaseId", ID)))
                .orElseThrow(() -> Problem.notFound("purchase"));
    }
}
