package dev.hanbeon.backoffice.console.pages;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.contracts.ErrorCode;
import java.util.List;
import java.util.Optional;

/** Members' points and store purchases, which only some deployments have. */
public final class WalletPages {
    private static final String PURCHASES_OF = "/admin/wallet/purchases?buyerId={}";
    private static final TableColumn MEMBER =
            TableColumn.text("buyerId").labelled("member").linked("/console/wallet?member={}", "buyerId");
    private static final TableColumn CLAIMANT = TableColumn.of(
            "claimant",
            (visit, purchase) -> purchase.has("buyerId")
                    ? Cell.BLANK
                    : Cell.of(ownerOf(purchase)).linked(path("/console/wallet?member={}", ownerOf(purchase))));
    private static final TableColumn PURCHASE =
            TableColumn.id("purchaseId").linked("/console/wallets/purchases/{}", "purchaseId");
    private static final TableColumn STANDING =
            TableColumn.of("status", (visit, purchase) -> Badge.of(visit, Buttons.ledgerOf(purchase)));

    public static final List<TableColumn> PURCHASE_FACTS = List.of(
            STANDING,
            MEMBER,
            CLAIMANT,
            TableColumn.id("productId"),
            TableColumn.number("quantity"),
            TableColumn.number("points"),
            TableColumn.number("refundedPoints"),
            TableColumn.code("platform"),
            TableColumn.text("app"),
            TableColumn.code("environment"),
            TableColumn.id("storeOrderId"),
            TableColumn.time("createdAt"),
            TableColumn.time("handling/nextTryAt").labelled("nextAt"),
            TableColumn.text("handling/lastError"),
            TableColumn.audit("handling/claimedBy"),
            TableColumn.audit("handling/dismissal"));

    private static final List<TableColumn> PURCHASES = List.of(
            PURCHASE.noting(TableColumn.code("platform")),
            STANDING.noting(TableColumn.text("handling/lastError")),
            MEMBER,
            CLAIMANT,
            TableColumn.id("productId"),
            TableColumn.number("points"),
            TableColumn.time("createdAt"),
            TableColumn.buttons(Buttons::purchase));
    private static final List<TableColumn> ENTRIES = List.of(
            TableColumn.code("type").labelled("kind").noting(TableColumn.id("productId")),
            PURCHASE,
            TableColumn.audit("audit"),
            TableColumn.number("points"),
            TableColumn.number("balance"),
            TableColumn.time("at"));

    /** The section's tabs. */
    public enum Listing {
        MEMBERS("/console/wallets", "/admin/wallets"),
        PURCHASES("/console/wallets/purchases", "/admin/wallet/purchases"),
        PRODUCTS("/console/wallets/products", "/admin/wallet/products"),
        RECOVERIES("/console/wallets/recoveries", "/admin/wallet/recoveries");

        private final String href;
        private final String route;

        Listing(String href, String route) {
            this.href = href;
            this.route = route;
        }

        public String href() {
            return href;
        }
    }

    private WalletPages() {}

    /** A list is never missing unless its route is. */
    static boolean meansNoWallet(ApiException error) {
        return error.status() == ErrorCode.NOT_FOUND.status();
    }

    public static ConsolePage list(Visit visit, Listing listing) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.WALLETS);
        page.subtitle = visit.say("wallets." + listing + ".about");
        for (Listing tab : Listing.values()) {
            page.tabs.add(new Link(visit.say("wallets." + tab), tab.href, tab == listing ? "current" : ""));
        }
        String status = switch (listing) {
            case MEMBERS -> page.filterByStatus(visit, "filter.all", List.of("NEGATIVE"));
            case PURCHASES ->
                page.filterByStatus(
                        visit,
                        "overview.needs",
                        List.of(
                                "UNVERIFIED",
                                "PENDING",
                                "GRANTED",
                                "REFUNDED",
                                "CANCELLED",
                                "SANDBOX_REFUSED",
                                "INVALID",
                                "DISMISSED"));
            case PRODUCTS, RECOVERIES -> null;
        };
        if (listing == Listing.PRODUCTS) {
            page.actions.add(visit.action("set-points", ""));
        }
        try {
            ApiConnection.Page rows = visit.page(Query.with(listing.route, "status", status));
            return page.with(
                    Panel.paged(visit, rows, columns(listing), status == null ? "empty." + listing : "empty.status"));
        } catch (ApiException e) {
            if (!meansNoWallet(e)) {
                throw e;
            }
            return ConsolePage.of(visit, MenuItem.WALLETS).with(Panel.table(visit, List.of(), List.of(), "empty.noWallet"));
        }
    }

    public static ConsolePage member(Visit visit) {
        String member = visit.id("member");
        ConsolePage page = new ConsolePage(MenuItem.WALLETS, visit.say("search.wallet", member));
        page.subtitle = walletOf(visit, member)
                .map(wallet ->
                        visit.say("wallets.balance", wallet.path("balance").asLong()))
                .orElseGet(() -> visit.say("wallets.noSuchWallet", member));
        page.actions.add(visit.action("grant", "member={}", member));
        page.actions.add(visit.action("spend", "member={}", member));
        ApiConnection.Page entries = visit.page(path("/admin/wallet/entries?buyerId={}", member));
        ApiConnection.Page purchases = visit.admin().page(path(PURCHASES_OF, member), Visit.PAGE_SIZE, null);
        Link all = new Link(visit.say("wallets.allPurchases"), path("/console/wallet/purchases?member={}", member), "");
        return page.with(Panel.paged(visit, entries, ENTRIES, "empty.entries").titled(visit.say("history")))
                .with(Panel.table(visit, purchases.items(), PURCHASES, "empty.purchases")
                        .titled(visit.say("wallets.latestPurchases"))
                        .followedBy(purchases.next() == null ? List.of() : List.of(all)));
    }

    public static ConsolePage purchasesOfMember(Visit visit) {
        String member = visit.id("member");
        ConsolePage page = new ConsolePage(MenuItem.WALLETS, visit.say("wallets.purchasesOf", member));
        page.subtitle = visit.say("newestFirst");
        return page.with(Panel.paged(visit, visit.page(path(PURCHASES_OF, member)), PURCHASES, "empty.purchases"));
    }

    /** From the list, since reading the wallet itself would open one for a mistyped id. */
    public static Optional<JsonNode> walletOf(Visit visit, String member) {
        return visit.admin()
                .get(path("/admin/wallets?buyerId={}", member))
                .path("items")
                .valueStream()
                .findFirst();
    }

    /** Whose it is or, until the store confirms that, who presented it. Empty if nobody has. */
    public static String ownerOf(JsonNode purchase) {
        return purchase.path("buyerId").asText(purchase.at("/handling/claimant").asText());
    }

    public static ConsolePage purchase(Visit visit) {
        JsonNode purchase = visit.admin().get(path("/admin/wallet/purchases/{}", visit.id("purchaseId")));
        ConsolePage page = new ConsolePage(MenuItem.WALLETS, visit.say("label.purchaseId"));
        page.subtitle = purchase.path("purchaseId").asText();
        page.actions.add(visit.action("look-up-purchase", "purchase={}", page.subtitle));
        page.actions.addAll(Buttons.purchase(visit, purchase));
        return page.with(Panel.facts(visit, purchase, PURCHASE_FACTS));
    }

    private static List<TableColumn> columns(Listing listing) {
        return switch (listing) {
            case MEMBERS ->
                List.of(
                        MEMBER,
                        TableColumn.number("balance"),
                        TableColumn.number("entries").labelled("changes"),
                        TableColumn.time("createdAt"));
            case PURCHASES -> PURCHASES;
            case PRODUCTS ->
                List.of(
                        TableColumn.id("productId"),
                        TableColumn.number("points"),
                        TableColumn.audit("audit"),
                        TableColumn.time("audit/at").labelled("updatedAt"),
                        TableColumn.buttons((visit, product) -> List.of(visit.action(
                                "set-points",
                                "product={}",
                                product.path("productId").asText()))));
            case RECOVERIES ->
                List.of(
                        TableColumn.id("history"),
                        TableColumn.time("readUntil"),
                        TableColumn.time("nextRunAt").labelled("nextAt"),
                        TableColumn.text("lastError"));
        };
    }
}
