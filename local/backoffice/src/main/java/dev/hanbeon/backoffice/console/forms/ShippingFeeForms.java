package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.INTEGER;
import static dev.hanbeon.backoffice.console.view.Field.Kind.TEXT;
import static dev.hanbeon.backoffice.console.view.Field.Kind.WON;

import dev.hanbeon.backoffice.console.pages.ProductPages;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.TypedCart;
import dev.hanbeon.contracts.api.order.CartRequest;
import dev.hanbeon.contracts.api.order.QuoteView;
import dev.hanbeon.contracts.api.order.ShippingRequest;
import dev.hanbeon.contracts.api.order.ShippingView;
import dev.hanbeon.contracts.events.OrderFee;
import java.util.List;
import java.util.stream.Stream;

/** The shipping fee, and what a cart comes to with it. */
final class ShippingFeeForms {
    private ShippingFeeForms() {}

    static Form edit(Visit visit) {
        ShippingView old = visit.admin().catalog().shipping();
        return new Form(visit, MenuItem.PRODUCTS, ProductPages.SHIPPING_FEE)
                .restingOn(old.version())
                .showing(ProductPages.facts(visit, old))
                .lastChangedBy(old.updatedBy())
                .asking("fee", WON, old.fee())
                .offering("freeFrom", WON, old.freeFrom())
                .sending(answers -> visit.admin()
                        .catalog()
                        .putShipping(new ShippingRequest(
                                answers.won("fee"), answers.wonIfGiven("freeFrom"), old.version())));
    }

    static Form quote(Visit visit) {
        return new Form(visit, MenuItem.PRODUCTS, ProductPages.SHIPPING_FEE)
                .asking("buyerId", TEXT)
                .asking("cart", TEXT)
                .offering("coupons", TEXT, null)
                .offering("points", INTEGER, null)
                .reporting(answers -> {
                    List<CartRequest.Item> items = answers.parsed(
                            "cart", text -> listed(text).map(TypedCart::item).toList());
                    List<String> codes = Stream.ofNullable(answers.textIfGiven("coupons"))
                            .flatMap(ShippingFeeForms::listed)
                            .toList();
                    QuoteView quote = visit.admin()
                            .orders()
                            .quoteCart(
                                    answers.text("buyerId"),
                                    new CartRequest(items, codes, null).withPoints(answers.integerIfGiven("points")));
                    return new FormOutcome(ProductPages.SHIPPING_FEE, later -> receipt(later, quote));
                });
    }

    private static Stream<String> listed(String text) {
        return Stream.of(text.split(",")).map(String::strip);
    }

    private static Notice receipt(Visit visit, QuoteView quote) {
        long fee = quote.fees().stream().mapToLong(OrderFee::amount).sum();
        return new Notice(
                "good",
                visit.say(
                        "do.quote.done",
                        quote.orderName(),
                        visit.phrases().wonAndPoints(quote.amount(), quote.pointsAmount())),
                visit.say("do.quote.parts", visit.won(quote.discountAmount()), visit.won(fee)));
    }
}
