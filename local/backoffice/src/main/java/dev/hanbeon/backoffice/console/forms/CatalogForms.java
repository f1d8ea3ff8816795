package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.backoffice.console.pages.CatalogPages;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.json.Json;
import java.util.Arrays;
import java.util.List;

/** Products, stock and coupons. */
final class CatalogForms {
    private static final String PRODUCT = "/admin/products/{}";
    private static final String PRODUCT_PAGE = "/console/product?sku={}";
    private static final String STOCK = "/admin/stock/{}";
    private static final String COUPON = "/admin/coupons/{}";
    private static final String COUPON_PAGE = "/console/coupons?code={}";

    /** The version of what does not exist yet. */
    private static final long ABSENT = 0;

    private static final List<TableColumn> PRODUCT_FACTS = List.of(
            TableColumn.id("sku"), TableColumn.text("name"), TableColumn.won("price"), TableColumn.flag("taxFree"), TableColumn.flag("onSale"));
    private static final List<TableColumn> STOCK_FACTS = List.of(
            TableColumn.id("sku"),
            TableColumn.number("available"),
            TableColumn.number("latest/delta").labelled("lastAdjustment").noting(TableColumn.time("latest/audit/at")));

    private CatalogForms() {}

    static Form addProduct(Visit visit) {
        return new Form(MenuItem.PRODUCTS, MenuItem.PRODUCTS.href(), Basis.NONE)
                .asking(Field.of(visit, "sku", Field.Kind.TEXT))
                .asking(productFields(visit, Json.object().put("onSale", true)))
                .filling("expectedVersion", "sku")
                .reporting(answers -> putProduct(visit, answers.require("sku"), ABSENT, answers));
    }

    static Form editProduct(Visit visit) {
        String sku = visit.id("sku");
        JsonNode product = visit.admin()
                .find(path(PRODUCT, sku))
                .orElse(Json.object().put("sku", sku).put("onSale", true));
        return new Form(MenuItem.PRODUCTS, path(PRODUCT_PAGE, sku), Basis.of(product, "version"))
                .showing(Panel.facts(visit, product, PRODUCT_FACTS))
                .lastChangedBy(product.path("updatedBy"))
                .asking(productFields(visit, product))
                .reporting(answers ->
                        putProduct(visit, sku, product.path("version").asLong(ABSENT), answers));
    }

    /** Sales do not make it stale, since a change is right whatever was sold. Another adjustment may be the same one. */
    static Form adjustStock(Visit visit) {
        return aboutStock(visit, stock(visit), Basis.NONE)
                .asking(Field.of(visit, "delta", Field.Kind.INTEGER))
                .signed(visit)
                .sending(answers -> visit.admin()
                        .post(
                                path(STOCK + "/adjustments", visit.id("sku")),
                                answers.signature().put("delta", answers.integer("delta")),
                                answers.key()));
    }

    static Form countStock(Visit visit) {
        JsonNode stock = stock(visit);
        return aboutStock(visit, stock, Basis.of(stock, "available"))
                .asking(Field.of(visit, "count", Field.Kind.INTEGER))
                .filling("available", "count")
                .signed(visit)
                .sending(answers -> visit.admin()
                        .put(
                                path(STOCK, visit.id("sku")),
                                answers.signature()
                                        .put("available", answers.integer("count"))
                                        .put(
                                                "expectedAvailable",
                                                stock.path("available").asLong()),
                                answers.key()));
    }

    static Form addCoupon(Visit visit) {
        return new Form(MenuItem.COUPONS, MenuItem.COUPONS.href(), Basis.NONE)
                .asking(Field.of(visit, "code", Field.Kind.TEXT))
                .asking(couponFields(visit, Json.object().put("enabled", true)))
                .filling("expectedVersion", "code")
                .reporting(answers -> putCoupon(visit, answers.require("code"), ABSENT, answers));
    }

    static Form editCoupon(Visit visit) {
        String code = visit.id("code");
        JsonNode coupon = visit.admin().get(path(COUPON, code));
        return new Form(MenuItem.COUPONS, MenuItem.COUPONS.href(), Basis.of(coupon, "version"))
                .showing(Panel.facts(visit, coupon, CatalogPages.COUPON_FACTS))
                .lastChangedBy(coupon.path("updatedBy"))
                .asking(couponFields(visit, coupon))
                .reporting(
                        answers -> putCoupon(visit, code, coupon.path("version").asLong(), answers));
    }

    private static JsonNode stock(Visit visit) {
        String sku = visit.id("sku");
        return visit.admin()
                .find(path(STOCK, sku))
                .orElse(Json.object().put("sku", sku).put("available", 0));
    }

    private static Form aboutStock(Visit visit, JsonNode stock, Basis also) {
        String sku = visit.id("sku");
        JsonNode latest = visit.admin()
                .find(path(STOCK + "/adjustments?limit=1", sku))
                .orElseGet(Json::object)
                .at("/items/0");
        ObjectNode known = stock.<ObjectNode>deepCopy().set("latest", latest);
        return new Form(
                        MenuItem.PRODUCTS,
                        path(PRODUCT_PAGE, sku),
                        Basis.of(latest, "sequence").and(also))
                .showing(Panel.facts(visit, known, STOCK_FACTS))
                .lastChangedBy(latest.path("audit"));
    }

    private static Field[] productFields(Visit visit, JsonNode product) {
        return filled(
                product,
                Field.of(visit, "name", Field.Kind.TEXT),
                Field.of(visit, "price", Field.Kind.WON),
                Field.of(visit, "taxFree", Field.Kind.CHECK),
                Field.of(visit, "onSale", Field.Kind.CHECK));
    }

    private static FormOutcome putProduct(Visit visit, String sku, long version, Answers answers) {
        visit.admin()
                .put(
                        path(PRODUCT, sku),
                        Json.object()
                                .put("name", answers.text("name"))
                                .put("price", answers.won("price"))
                                .put("taxFree", answers.isYes("taxFree"))
                                .put("onSale", answers.isYes("onSale"))
                                .put("expectedVersion", version));
        return FormOutcome.done(path(PRODUCT_PAGE, sku));
    }

    private static Field[] couponFields(Visit visit, JsonNode coupon) {
        return filled(
                coupon,
                Field.choice(visit, "type", "FIXED", "PERCENT"),
                Field.of(visit, "value", Field.Kind.INTEGER),
                Field.of(visit, "maxDiscount", Field.Kind.WON).optional(),
                Field.of(visit, "minimumSpend", Field.Kind.WON).optional(),
                Field.of(visit, "startsAt", Field.Kind.TIME).optional(),
                Field.of(visit, "endsAt", Field.Kind.TIME).optional(),
                Field.of(visit, "maxUses", Field.Kind.INTEGER).optional(),
                Field.of(visit, "maxUsesPerBuyer", Field.Kind.INTEGER).optional(),
                Field.of(visit, "enabled", Field.Kind.CHECK));
    }

    private static FormOutcome putCoupon(Visit visit, String code, long version, Answers answers) {
        ObjectNode terms = Json.object()
                .put("type", answers.text("type"))
                .put("value", answers.integer("value"))
                .put("maxDiscount", answers.won("maxDiscount"))
                .put("minimumSpend", answers.won("minimumSpend"))
                .put("startsAt", answers.time("startsAt"))
                .put("endsAt", answers.time("endsAt"))
                .put("maxUses", answers.integer("maxUses"))
                .put("maxUsesPerBuyer", answers.integer("maxUsesPerBuyer"))
                .put("enabled", answers.isYes("enabled"))
                .put("expectedVersion", version);
        visit.admin().put(path(COUPON, code), terms.removeNulls());
        return FormOutcome.done(path(COUPON_PAGE, code));
    }

    private static Field[] filled(JsonNode current, Field... fields) {
        return Arrays.stream(fields)
                .map(field -> field.startingAs(current.path(field.name())))
                .toArray(Field[]::new);
    }
}
