package dev.hanbeon.backoffice.console.pages;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.Redirect;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Parallel;
import dev.hanbeon.backoffice.facts.Search;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.http.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds whatever has an id. */
public final class SearchPage {
    private static final int LONGEST_ID = 255;
    private static final String STORE_ORDER = "storeOrder";

    /** Something other than an order, which exists if the API has the route's row. */
    private record Probe(String kind, Text form, String route, String page) {}

    private static final List<Probe> PROBES = List.of(
            new Probe(
                    "deadLetter",
                    Text.matching("[A-Za-z0-9_-]{1,64}", "an id"),
                    "/admin/dead-letters/{}",
                    "/console/dead-letters/{}"),
            new Probe("sku", Text.SKU, "/admin/products/{}", "/console/product?sku={}"),
            new Probe("sku", Text.SKU, "/admin/stock/{}", "/console/product?sku={}"),
            new Probe(
                    "coupon",
                    Text.matching("[A-Za-z0-9가-힣\u1100-\u11FF_-]{1,192}", "a code"),
                    "/admin/coupons/{}",
                    "/console/coupons?code={}"),
            new Probe(
                    "purchase",
                    Text.matching("[0-9a-f]{32}", "an id"),
                    "/admin/wallet/purchases/{}",
                    "/console/wallets/purchases/{}"),
            new Probe(
                    STORE_ORDER,
                    Text.matching("[!-~]{1,64}", "an id"),
                    "/admin/wallet/purchases?storeOrderId={}",
                    "/console/wallets/purchases/{}"),
            new Probe("wallet", Text.BUYER_ID, "/admin/wallets?buyerId={}", "/console/wallet?member={}"),
            // A member whose first purchase is stuck may have no wallet.
            new Probe(
                    "wallet",
                    Text.BUYER_ID,
                    "/admin/wallet/purchases?buyerId={}&limit=1",
                    "/console/wallet?member={}"));

    private SearchPage() {}

    /** A single hit is opened at once. */
    public static ConsolePage show(Visit visit) {
        String id = visit.query("q").strip();
        ConsolePage page = new ConsolePage(MenuItem.NONE, visit.say("search.title"));
        if (!Text.line(LONGEST_ID).allows(id)) {
            return page.with(
                    Panel.table(visit, List.of(), List.of(), id.isEmpty() ? "search.kinds" : "search.notAnId"));
        }
        page.subtitle = id;
        Search.Hits orders = Search.of(new HanbeonClient(visit.admin()), id, Visit.PAGE_SIZE);
        List<Link> others = others(visit, id);
        if (orders.items().size() + others.size() == 1) {
            throw new Redirect(
                    others.isEmpty()
                            ? path(
                                    "/console/orders/{}",
                                    orders.items().get(0).order().orderId())
                            : others.get(0).href());
        }
        if (!others.isEmpty()) {
            page.main.add(Panel.of(new Panel.Table(
                    List.of(),
                    others.stream()
                            .map(link -> List.of(Cell.of(link.text()).linked(link.href())))
                            .toList(),
                    "")));
        }
        if (others.isEmpty() || !orders.items().isEmpty()) {
            Link all = new Link(visit.say("search.more"), path("/console/buyer?id={}", id), "");
            page.main.add(Panel.table(visit, orders.items().stream().map(hit -> Json.tree(Json.write(hit))).toList(), OrderLists.COLUMNS, "search.nothing")
                    .followedBy(orders.more() ? List.of(all) : List.of()));
        }
        return page;
    }

    private static List<Link> others(Visit visit, String id) {
        List<Link> found = new ArrayList<>();
        Parallel.map(
                PROBES.stream().filter(probe -> probe.form().allows(id)),
                probe -> find(visit, probe, id),
                hit -> hit.ifPresent(found::add));
        return found.stream().distinct().toList();
    }

    private static Optional<Link> find(Visit visit, Probe probe, String id) {
        try {
            JsonNode found = visit.admin().get(path(probe.route(), id));
            String key = probe.kind().equals(STORE_ORDER)
                    ? found.at("/items/0/purchaseId").asText()
                    : id;
            return found.has("items") && found.path("items").isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Link(visit.say("search." + probe.kind(), id), path(probe.page(), key), ""));
        } catch (ApiException e) {
            // No such row, no id of that kind or, in a deployment without a wallet, no such route.
            if (e.status() == ErrorCode.NOT_FOUND.status() || e.is(ErrorCode.INVALID_REQUEST)) {
                return Optional.empty();
            }
            throw e;
        }
    }
}
