package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.CHECK;
import static dev.hanbeon.backoffice.console.view.Field.Kind.INTEGER;
import static dev.hanbeon.backoffice.console.view.Field.Kind.TEXT;
import static dev.hanbeon.backoffice.console.view.Field.Kind.TIME;
import static dev.hanbeon.backoffice.console.view.Field.Kind.WON;

import dev.hanbeon.backoffice.console.pages.CouponPage;
import dev.hanbeon.backoffice.console.pages.ProductPages;
import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.Field;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.pricelist.LimitsEdit;
import dev.hanbeon.contracts.api.order.CouponRequest;
import dev.hanbeon.contracts.api.order.CouponRequestBuilder;
import dev.hanbeon.contracts.api.order.CouponView;
import dev.hanbeon.contracts.api.order.ProductRequest;
import dev.hanbeon.contracts.api.order.ProductRequestBuilder;
import dev.hanbeon.contracts.api.order.ProductView;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Products and coupons. */
final class CatalogForms {
    /** The version of what does not exist yet. */
    private static final long ABSENT = 0;

    private CatalogForms() {}

    static Form addProduct(Visit visit) {
        Form form = new Form(visit, MenuItem.PRODUCTS, MenuItem.PRODUCTS.href())
                .asking("sku", TEXT)
                .filling("expectedVersion", "sku");
        return askingAbout(form, null).reporting(answers -> putProduct(visit, answers.text("sku"), ABSENT, answers));
    }

    static Form editProduct(Visit visit) {
        String sku = visit.id("sku");
        ProductView product = visit.admin().catalog().findProduct(sku).orElse(null);
        long version = product == null ? ABSENT : product.version();
        Form form = new Form(visit, MenuItem.PRODUCTS, Address.PRODUCT.of(sku)).restingOn(version);
        ViewRow facts = new ViewRow(visit).id("sku", sku);
        if (product != null) {
            facts.text("name", product.name())
                    .won("price", product.price())
                    .flag("taxFree", product.taxFree())
                    .flag("digital", product.digital());
            ProductPages.withLimits(facts, product);
            form.lastChangedBy(product.updatedBy());
        }
        return askingAbout(form, product)
                .showing(facts.flag("onSale", product == null || product.onSale()))
                .reporting(answers -> putProduct(visit, sku, version, answers));
    }

    static Form addCoupon(Visit visit) {
        Form form = new Form(visit, MenuItem.COUPONS, MenuItem.COUPONS.href())
                .asking("code", TEXT)
                .filling("expectedVersion", "code");
        return askingForTerms(visit, form, Optional.empty())
                .reporting(answers -> putCoupon(visit, answers.text("code"), ABSENT, answers));
    }

    static Form editCoupon(Visit visit) {
        CouponView coupon = CouponPage.named(visit);
        return askingForTerms(visit, new Form(visit, MenuItem.COUPONS, MenuItem.COUPONS.href()), Optional.of(coupon))
                .restingOn(coupon.version())
                .showing(CouponPage.facts(visit, coupon))
                .lastChangedBy(coupon.updatedBy())
                .reporting(answers -> putCoupon(visit, visit.id("code"), coupon.version(), answers));
    }

    private static Form askingAbout(Form form, @Nullable ProductView product) {
        return form.asking("name", TEXT, product == null ? null : product.name())
                .asking("price", WON, product == null ? null : product.price())
                .asking("taxFree", CHECK, product != null && product.taxFree())
                .asking("digital", CHECK, product != null && product.digital())
                .asking("onSale", CHECK, product == null || product.onSale())
                .offering("maxPerBuyer", INTEGER, product == null ? null : product.maxPerBuyer())
                .offering("saleStartsAt", TIME, product == null ? null : product.saleStartsAt())
                .offering("saleEndsAt", TIME, product == null ? null : product.saleEndsAt())
                .asking("drop", CHECK, product != null && product.drop());
    }

    private static FormOutcome putProduct(Visit visit, String sku, long version, Answers answers) {
        ProductRequest product = ProductRequestBuilder.builder()
                .name(answers.text("name"))
                .price(answers.won("price"))
                .taxFree(answers.isYes("taxFree"))
                .onSale(answers.isYes("onSale"))
                .expectedVersion(version)
                .digital(answers.isYes("digital"))
                .build();
        LimitsEdit limits = new LimitsEdit(
                new LimitsEdit.Stated<>(answers.integerIfGiven("maxPerBuyer")),
                new LimitsEdit.Stated<>(answers.timeIfGiven("saleStartsAt")),
                new LimitsEdit.Stated<>(answers.timeIfGiven("saleEndsAt")),
                answers.isYes("drop"));
        visit.admin().catalog().putProduct(sku, limits.addedTo(product));
        return FormOutcome.done(Address.PRODUCT.of(sku));
    }

    private static Form askingForTerms(Visit visit, Form form, Optional<CouponView> coupon) {
        Field type = Field.choice(visit, "type", CouponView.Type.FIXED.name(), CouponView.Type.PERCENT.name());
        return form.asking(type.startingAs(coupon.map(CouponView::type).orElse(null)))
                .asking("value", INTEGER, coupon.map(CouponView::value).orElse(null))
                .offering(
                        "maxDiscount", WON, coupon.map(CouponView::maxDiscount).orElse(null))
                .offering(
                        "minimumSpend",
                        WON,
                        coupon.map(CouponView::minimumSpend).orElse(null))
                .offering("startsAt", TIME, coupon.map(CouponView::startsAt).orElse(null))
                .offering("endsAt", TIME, coupon.map(CouponView::endsAt).orElse(null))
                .offering("maxUses", INTEGER, coupon.map(CouponView::maxUses).orElse(null))
                .offering(
                        "maxUsesPerBuyer",
                        INTEGER,
                        coupon.map(CouponView::maxUsesPerBuyer).orElse(null))
                .asking("enabled", CHECK, coupon.map(CouponView::enabled).orElse(true));
    }

    private static FormOutcome putCoupon(Visit visit, String code, long version, Answers answers) {
        CouponRequest terms = CouponRequestBuilder.builder()
                .type(answers.parsed("type", CouponView.Type::valueOf))
                .value(answers.integer("value"))
                .maxDiscount(answers.wonIfGiven("maxDiscount"))
                .minimumSpend(answers.wonIfGiven("minimumSpend"))
                .startsAt(answers.timeIfGiven("startsAt"))
                .endsAt(answers.timeIfGiven("endsAt"))
                .maxUses(answers.integerIfGiven("maxUses"))
                .maxUsesPerBuyer(answers.integerIfGiven("maxUsesPerBuyer"))
                .enabled(answers.isYes("enabled"))
                .expectedVersion(version)
                .build();
        visit.admin().catalog().putCoupon(code, terms);
        return FormOutcome.done(Address.COUPON.of(code));
    }
}
