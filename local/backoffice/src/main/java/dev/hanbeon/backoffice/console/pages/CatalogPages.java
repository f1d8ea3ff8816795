package dev.hanbeon.backoffice.console.pages;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Parallel;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.platform.http.Problem;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Products with their stock, and coupons. */
public final class CatalogPages {
    /** Each row costs a call for its stock. */
    private static final int PRODUCTS_PER_PAGE = 20;

    private static final TableColumn SALE = TableColumn.of(
            "status",
            (visit, product) -> product.path("onSale").asBoolean(true) ? Cell.BLANK : Badge.of(visit, "NOT_ON_SALE"));
    private static final List<TableColumn> STOCK = List.of(
            TableColumn.id("sku").linked("/console/product?sku={}", "sku"),
            TableColumn.number("available"),
            TableColumn.buttons(
                    (visit, stock) -> stockButtons(visit, stock.path("sku").asText())));
    private static final List<TableColumn> PRODUCTS = List.of(
            TableColumn.text("name").linked("/console/product?sku={}", "sku"),
            TableColumn.id("sku"),
            SALE,
            TableColumn.flag("taxFree"),
            TableColumn.won("price"),
            TableColumn.number("available"),
            TableColumn.buttons((visit, product) ->
                    productButtons(visit, product.path("sku").asText())));
    private static final List<TableColumn> PRODUCT = List.of(
            SALE,
            TableColumn.number("available"),
            TableColumn.won("price"),
            TableColumn.flag("taxFree"),
            TableColumn.time("updatedBy/at").labelled("updatedAt"),
            TableColumn.audit("updatedBy"));
    private static final List<TableColumn> ADJUSTMENTS = List.of(
            TableColumn.time("audit/at"),
            TableColumn.audit("audit"),
            new TableColumn(
                    "delta",
                    true,
                    (visit, adjustment) -> Cell.of(visit.words()
                                    .number(adjustment.path("delta").asLong()))
                            .noting(adjustment.path("counted").asBoolean() ? visit.say("products.counted") : "")),
            TableColumn.number("available").labelled("availableAfter"));

    public static final List<TableColumn> COUPON_FACTS = List.of(
            TableColumn.id("code"),
            TableColumn.of("status", (visit, coupon) -> Badge.of(visit, standing(coupon, visit.now()))),
            new TableColumn("discountAmount", true, CatalogPages::discount),
            TableColumn.won("minimumSpend"),
            TableColumn.number("uses"),
            TableColumn.number("maxUses"),
            TableColumn.number("maxUsesPerBuyer"),
            TableColumn.time("startsAt"),
            TableColumn.time("endsAt"));

    private static final List<TableColumn> COUPONS = Stream.concat(
                    COUPON_FACTS.stream(),
                    Stream.of(TableColumn.buttons((visit, coupon) -> List.of(visit.action(
                            "edit-coupon", "code={}", coupon.path("code").asText())))))
            .toList();

    private CatalogPages() {}

    public static ConsolePage products(Visit visit) {
        ConsolePage page = tabbed(visit, "products.about");
        page.actions.add(visit.action("add-product", ""));
        ApiConnection.Page products = visit.admin().page("/admin/products", PRODUCTS_PER_PAGE, visit.cursor());
        List<JsonNode> rows = new ArrayList<>();
        Parallel.map(
                products.items().stream(),
                product -> withStock(product, stockOf(visit, product.path("sku").asText())),
                rows::add);
        return page.with(Panel.paged(visit, new ApiConnection.Page(rows, products.next()), PRODUCTS, "empty.products"));
    }

    /** Every SKU that has had stock, also one that the price list lacks. */
    public static ConsolePage stock(Visit visit) {
        return tabbed(visit, "stock.about").with(Panel.paged(visit, visit.page("/admin/stock"), STOCK, "empty.stock"));
    }

    /** A SKU may have a price, stock or both. */
    public static ConsolePage product(Visit visit) {
        String sku = visit.id("sku");
        Optional<JsonNode> product = visit.admin().find(path("/admin/products/{}", sku));
        Optional<JsonNode> stock = stockOf(visit, sku);
        JsonNode known = withStock(product.or(() -> stock).orElseThrow(() -> Problem.notFound("SKU")), stock);
        ConsolePage page = new ConsolePage(MenuItem.PRODUCTS, known.path("name").asText(sku));
        page.subtitle = sku;
        page.actions.addAll(productButtons(visit, sku));
        page.side.add(Panel.facts(visit, known, PRODUCT).titled(visit.say("details")));
        ApiConnection.Page adjustments = stock.isPresent()
                ? visit.page(path("/admin/stock/{}/adjustments", sku))
                : new ApiConnection.Page(List.of(), null);
        return page.with(Panel.paged(visit, adjustments, ADJUSTMENTS, "empty.adjustments")
                .titled(visit.say("products.adjustments")));
    }

    public static ConsolePage coupons(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.COUPONS);
        page.subtitle = visit.say("coupons.about");
        page.actions.add(visit.action("add-coupon", ""));
        ApiConnection.Page coupons = visit.query("code").isEmpty()
                ? visit.page("/admin/coupons")
                : new ApiConnection.Page(List.of(visit.admin().get(path("/admin/coupons/{}", visit.id("code")))), null);
        return page.with(Panel.paged(visit, coupons, COUPONS, "empty.coupons"));
    }

    private static Optional<JsonNode> stockOf(Visit visit, String sku) {
        return visit.admin().find(path("/admin/stock/{}", sku));
    }

    private static JsonNode withStock(JsonNode product, Optional<JsonNode> stock) {
        return product.<ObjectNode>deepCopy()
                .put(
                        "available",
                        stock.map(found -> found.path("available").asLong()).orElse(0L));
    }

    private static ConsolePage tabbed(Visit visit, String aboutKey) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.PRODUCTS);
        page.subtitle = visit.say(aboutKey);
        for (String tab : List.of("products", "stock")) {
            String href = "/console/" + tab;
            page.tabs.add(new Link(visit.say(tab + ".tab"), href, href.equals(visit.here()) ? "current" : ""));
        }
        return page;
    }

    private static List<Link> stockButtons(Visit visit, String sku) {
        return List.of(visit.action("adjust-stock", "sku={}", sku), visit.action("count-stock", "sku={}", sku));
    }

    private static List<Link> productButtons(Visit visit, String sku) {
        return Stream.concat(stockButtons(visit, sku).stream(), Stream.of(visit.action("edit-product", "sku={}", sku)))
                .toList();
    }

    private static Cell discount(Visit visit, JsonNode coupon) {
        if (!coupon.path("type").asText().equals("PERCENT")) {
            return Cell.of(visit.won(coupon.path("value")));
        }
        return Cell.of(coupon.path("value").asText() + "%")
                .noting(
                        coupon.has("maxDiscount")
                                ? visit.say("coupons.upTo", visit.won(coupon.path("maxDiscount")))
                                : "");
    }

    private static String standing(JsonNode coupon, Instant now) {
        if (!coupon.path("enabled").asBoolean()) {
            return "DISABLED";
        }
        if (coupon.has("endsAt")
                && !now.isBefore(Instant.parse(coupon.path("endsAt").asText()))) {
            return "ENDED";
        }
        if (coupon.has("startsAt")
                && now.isBefore(Instant.parse(coupon.path("startsAt").asText()))) {
            return "NOT_STARTED";
        }
        return coupon.path("uses").asLong() >= coupon.path("maxUses").asLong(Long.MAX_VALUE) ? "USED_UP" : "ENABLED";
    }
}
