package dev.hanbeon.backoffice.console.pages;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.backoffice.console.view.Address;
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
import dev.hanbeon.client.CatalogApi;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.client.PagedList;
import dev.hanbeon.client.PurchasesApi;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.wallet.PurchaseView;
import dev.hanbeon.platform.http.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Finds whatever has an id. */
public final class SearchPage {
    private static final int LONGEST_ID = 255;
    private static final Text LETTER_ID = Text.matching("[A-Za-z0-9_-]{1,64}", "an id");
    private static final Text COUPON_CODE = Text.matching("[A-Za-z0-9가-힣\u1100-\u11FF_-]{1,192}", "a code");
    private static final Text PURCHASE_ID = Text.matching("[0-9a-f]{32}", "an id");
    private static final Text STORE_ORDER_ID = Text.matching("[!-~]{1,64}", "an id");

    /**
     * Looks for something other than an order.
     *
     * @param find gives the id that its page takes, if there is such a thing
     */
    private record Probe(String kind, Text form, Address page, Supplier<Optional<String>> find) {}

    private SearchPage() {}

    /** A single hit is opened at once. */
    public static ConsolePage show(Visit visit) {
        String id = visit.query("q").strip();
        ConsolePage page = new ConsolePage(visit, MenuItem.NONE, visit.say("search.title"));
        if (!Text.line(LONGEST_ID).allows(id)) {
            return page.with(Panel.saying(id.isEmpty() ? "search.kinds" : "search.notAnId"));
        }
        page.subtitle = id;
        Search.Hits hits = Search.of(visit.admin(), id, Visit.PAGE_SIZE);
        List<AdminOrderView> orders =
                hits.items().stream().map(Search.Hit::order).toList();
        List<Cell> others = others(visit, id);
        if (orders.size() + others.size() == 1) {
            throw new Redirect(
                    others.isEmpty()
                            ? Address.ORDER.of(orders.get(0).orderId())
                            : requireNonNull(others.get(0).href()));
        }
        if (!others.isEmpty()) {
            page.with(Panel.of(new Panel.Items(others, "search.nothing")));
        }
        if (others.isEmpty() || !orders.isEmpty()) {
            Link all = new Link(visit.say("search.more"), Address.BUYER.of(id), "");
            page.with(Panel.table(visit, orders, OrderLists::row, "search.nothing")
                    .followedBy(hits.more() ? List.of(all) : List.of()));
        }
        return page;
    }

    private static Stream<Probe> probes(Visit visit, String id) {
        HanbeonClient admin = visit.admin();
        CatalogApi catalog = admin.catalog();
        PurchasesApi purchases = admin.purchases();
        return Stream.of(
                new Probe(
                        "deadLetter",
                        LETTER_ID,
                        Address.DEAD_LETTER,
                        () -> Optional.of(admin.deadLetters().get(id).id())),
                new Probe(
                        "sku",
                        Text.SKU,
                        Address.PRODUCT,
                        () -> catalog.findProduct(id).map(found -> id)),
                new Probe(
                        "sku",
                        Text.SKU,
                        Address.PRODUCT,
                        () -> admin.stock().find(id).map(found -> id)),
                new Probe(
                        "coupon",
                        COUPON_CODE,
                        Address.COUPON,
                        () -> catalog.findCoupon(id).map(found -> id)),
                new Probe(
                        "purchase",
                        PURCHASE_ID,
                        Address.PURCHASE,
                        () -> Optional.of(purchases.get(id).purchaseId())),
                new Probe(
                        "storeOrder",
                        STORE_ORDER_ID,
                        Address.PURCHASE,
                        () -> first(purchases.withStoreOrderId(id)).map(PurchaseView::purchaseId)),
                new Probe(
                        "wallet",
                        Text.BUYER_ID,
                        Address.MEMBER,
                        () -> WalletPages.walletOf(visit, id).map(found -> id)),
                // A member whose first purchase is stuck may have no wallet.
                new Probe(
                        "wallet",
                        Text.BUYER_ID,
                        Address.MEMBER,
                        () -> first(purchases.ofMember(id)).map(found -> id)));
    }

    private static <T> Optional<T> first(PagedList<T> list) {
        return list.page(1, null).items().stream().findFirst();
    }

    private static List<Cell> others(Visit visit, String id) {
        List<Cell> found = new ArrayList<>();
        Parallel.map(
                probes(visit, id).filter(probe -> probe.form().allows(id)),
                probe -> find(visit, probe, id),
                hit -> hit.ifPresent(found::add));
        return found.stream().distinct().toList();
    }

    private static Optional<Cell> find(Visit visit, Probe probe, String id) {
        try {
            Cell hit = Cell.of(visit.say("search." + probe.kind(), id));
            return probe.find().get().map(probe.page()::of).map(hit::linked);
        } catch (ApiException e) {
            // No such row, no id of that kind or, in a deployment without a wallet, no such route.
            if (e.status() == ErrorCode.NOT_FOUND.status() || e.is(ErrorCode.INVALID_REQUEST)) {
                return Optional.empty();
            }
            throw e;
        }
    }
}
