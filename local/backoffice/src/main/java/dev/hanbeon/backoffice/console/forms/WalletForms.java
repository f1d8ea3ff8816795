package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.backoffice.console.pages.Buttons;
import dev.hanbeon.backoffice.console.pages.WalletPages;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.json.Json;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;

/** Points, and store purchases that need a person. */
final class WalletForms {
    private static final String PRODUCT = "/admin/wallet/products/{}";

    private WalletForms() {}

    /** @param verb {@code grants} or {@code spends} */
    static Form movePoints(Visit visit, String verb) {
        String member = visit.id("member");
        Optional<JsonNode> wallet = WalletPages.walletOf(visit, member);
        JsonNode shown = wallet.orElse(Json.object().put("buyerId", member).put("balance", 0));
        return new Form(MenuItem.WALLETS, path("/console/wallet?member={}", member), Basis.of(shown, "balance"))
                .showing(Panel.facts(
                        visit, shown, List.of(TableColumn.text("buyerId").labelled("member"), TableColumn.number("balance"))))
                .asking(Field.of(visit, "points", Field.Kind.INTEGER))
                .signed(visit)
                .sending(answers -> {
                    ObjectNode body = answers.signature().put("points", answers.integer("points"));
                    if (verb.equals("grants")) {
                        confirmIfNew(visit, answers, member);
                    }
                    visit.admin().post(path("/admin/wallet/{}?buyerId={}", verb, member), body, answers.key());
                });
    }

    static Form setPoints(Visit visit) {
        if (visit.query("product").isEmpty()) {
            return setPointsOfAnyProduct(visit);
        }
        JsonNode product = product(visit, visit.id("product"));
        return new Form(MenuItem.WALLETS, WalletPages.Listing.PRODUCTS.href(), Basis.of(product, "version"))
                .showing(Panel.facts(visit, product, List.of(TableColumn.id("productId"), TableColumn.number("points"))))
                .lastChangedBy(product.path("audit"))
                .asking(Field.of(visit, "points", Field.Kind.INTEGER).startingAs(product.path("points")))
                .signed(visit)
                .sending(answers -> putPoints(visit, product, answers));
    }

    /** Its route takes no name or reason: it only does at once what the next sweep would. */
    static Form lookUp(Visit visit) {
        Form form = aboutPurchase(visit, visit.admin().get(purchase(visit))).possibleIf(true);
        return form.reporting(answers -> {
            JsonNode after = visit.admin().post(purchase(visit) + "/lookup", Json.object(), answers.key());
            String error = after.at("/handling/lastError").asText();
            return error.isEmpty()
                    ? FormOutcome.done(form.back)
                    : new FormOutcome(
                            form.back, later -> new Notice("warn", later.say("do.look-up-purchase.trouble", error)));
        });
    }

    static Form assign(Visit visit) {
        return giveTo(visit, "/assign", (purchase, body) -> body);
    }

    static Form reassign(Visit visit) {
        return giveTo(visit, "/reassign", (purchase, body) -> body.put("fromBuyerId", WalletPages.ownerOf(purchase)))
                .dangerous();
    }

    static Form dismiss(Visit visit) {
        return aboutPurchase(visit, visit.admin().get(purchase(visit)))
                .dangerous()
                .signed(visit)
                .sending(answers -> visit.admin().post(purchase(visit) + "/dismiss", answers.signature()));
    }

    private static Form setPointsOfAnyProduct(Visit visit) {
        return new Form(MenuItem.WALLETS, WalletPages.Listing.PRODUCTS.href(), Basis.NONE)
                .asking(Field.of(visit, "productId", Field.Kind.TEXT), Field.of(visit, "points", Field.Kind.INTEGER))
                .signed(visit)
                .sending(answers -> {
                    JsonNode product = product(visit, answers.require("productId"));
                    if (product.has("points")) {
                        String warning = visit.say(
                                "wallets.hasPoints",
                                answers.require("productId"),
                                product.path("points").asLong());
                        answers.confirm(new Notice("warn", warning), product);
                    }
                    putPoints(visit, product, answers);
                });
    }

    private static JsonNode product(Visit visit, String productId) {
        return visit.admin().find(path(PRODUCT, productId)).orElse(Json.object().put("productId", productId));
    }

    private static void putPoints(Visit visit, JsonNode product, Answers answers) {
        visit.admin()
                .put(
                        path(PRODUCT, product.path("productId").asText()),
                        answers.signature()
                                .put("points", answers.integer("points"))
                                .put("expectedVersion", product.path("version").asLong()));
    }

    private static Form giveTo(Visit visit, String verb, BiFunction<JsonNode, ObjectNode, ObjectNode> guarded) {
        JsonNode purchase = visit.admin().get(purchase(visit));
        return aboutPurchase(visit, purchase)
                .asking(Field.of(visit, "member", Field.Kind.TEXT))
                .filling("buyerId", "member")
                .signed(visit)
                .sending(answers -> {
                    String member = answers.require("member");
                    confirmIfNew(visit, answers, member);
                    visit.admin()
                            .post(
                                    purchase(visit) + verb,
                                    guarded.apply(purchase, answers.signature().put("buyerId", member)));
                });
    }

    /** Points for a mistyped id would open a wallet that nobody has. */
    private static void confirmIfNew(Visit visit, Answers answers, String member) {
        if (WalletPages.walletOf(visit, member).isEmpty()) {
            answers.confirm(
                    new Notice(
                            "warn",
                            visit.say("wallets.noSuchWallet", member),
                            visit.say("wallets.noSuchWallet.next"),
                            List.of()),
                    member);
        }
    }

    private static Form aboutPurchase(Visit visit, JsonNode purchase) {
        Basis basis = Basis.of(purchase, "status", "handling/ledger").and(WalletPages.ownerOf(purchase));
        JsonNode handling = purchase.path("handling");
        return new Form(MenuItem.WALLETS, path("/console/wallets/purchases/{}", visit.id("purchase")), basis)
                .showing(Panel.facts(visit, purchase, WalletPages.PURCHASE_FACTS))
                .possibleAmong(visit, Buttons.purchase(visit, purchase))
                .lastChangedBy(handling.path(handling.has("dismissal") ? "dismissal" : "claimedBy"));
    }

    private static String purchase(Visit visit) {
        return path("/admin/wallet/purchases/{}", visit.id("purchase"));
    }
}
