package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.INTEGER;
import static dev.hanbeon.backoffice.console.view.Field.Kind.TEXT;
import static dev.hanbeon.backoffice.console.view.Field.Kind.TIME;

import dev.hanbeon.backoffice.console.pages.WalletPages;
import dev.hanbeon.backoffice.console.pages.WalletTab;
import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.wallet.PointsRequest;
import dev.hanbeon.contracts.api.wallet.WalletEntryView;
import dev.hanbeon.contracts.api.wallet.WalletProductRequest;
import dev.hanbeon.contracts.api.wallet.WalletProductView;
import dev.hanbeon.contracts.api.wallet.WalletView;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Giving and taking points, and saying what a store's product is worth. */
final class PointsForms {
    private PointsForms() {}

    static Form grant(Visit visit) {
        return aboutMember(visit).offering("expiresAt", TIME, null).signed().sending(answers -> {
            PointsRequest request = points(answers, answers.timeIfGiven("expiresAt"));
            confirmIfNew(visit, answers, visit.id("member"));
            visit.admin().wallets().grant(visit.id("member"), request, answers.key());
        });
    }

    static Form spend(Visit visit) {
        return aboutMember(visit)
                .signed()
                .sending(answers ->
                        visit.admin().wallets().spend(visit.id("member"), points(answers, null), answers.key()));
    }

    static Form reverse(Visit visit) {
        String member = visit.id("member");
        String sequence = visit.id("entry");
        WalletEntryView spend = visit.admin().wallets().entries(member).stream()
                .filter(entry -> Long.toString(entry.sequence()).equals(sequence))
                .findFirst()
                .orElse(null);
        Form form = new Form(visit, MenuItem.WALLETS, Address.MEMBER.of(member));
        if (spend == null) {
            return form.possibleIf(false);
        }
        return form.possibleAmong(WalletPages.buttons(visit, spend))
                .showing(new ViewRow(visit)
                        .text("member", member)
                        .number("points", -spend.points())
                        .time("at", spend.at())
                        .audit(spend.audit()))
                .signed()
                .sending(answers ->
                        visit.admin().wallets().reverse(member, spend.sequence(), answers.signature(), answers.key()));
    }

    static Form setPoints(Visit visit) {
        Form form = new Form(visit, MenuItem.WALLETS, WalletTab.PRODUCTS.href());
        if (visit.query("product").isEmpty()) {
            return form.asking("productId", TEXT)
                    .asking("points", INTEGER)
                    .signed()
                    .sending(answers -> putPointsOfTypedProduct(visit, answers));
        }
        String productId = visit.id("product");
        WalletProductView product =
                visit.admin().wallets().findProduct(productId).orElse(null);
        Long points = product == null ? null : product.points();
        return form.restingOn(product)
                .showing(new ViewRow(visit).id("productId", productId).number("points", points))
                .lastChangedBy(product == null ? null : product.audit())
                .asking("points", INTEGER, points)
                .signed()
                .sending(answers -> putPoints(visit, productId, product, answers));
    }

    /** Points for a mistyped id would open a wallet that nobody has. */
    static void confirmIfNew(Visit visit, Answers answers, String member) {
        if (visit.admin().wallets().find(member).isEmpty()) {
            String warning = visit.say("wallets.noSuchWallet", member);
            answers.confirm(new Notice("warn", warning, visit.say("wallets.noSuchWallet.next")), member);
        }
    }

    private static Form aboutMember(Visit visit) {
        String member = visit.id("member");
        long balance =
                visit.admin().wallets().find(member).map(WalletView::balance).orElse(0L);
        return new Form(visit, MenuItem.WALLETS, Address.MEMBER.of(member))
                .restingOn(balance)
                .showing(new ViewRow(visit).text("member", member).number("balance", balance))
                .asking("points", INTEGER);
    }

    private static PointsRequest points(Answers answers, @Nullable Instant expiresAt) {
        return new PointsRequest(answers.integer("points"), answers.reason(), answers.actor(), null, expiresAt);
    }

    private static void putPointsOfTypedProduct(Visit visit, Answers answers) {
        String productId = answers.text("productId");
        WalletProductView product =
                visit.admin().wallets().findProduct(productId).orElse(null);
        if (product != null) {
            answers.confirm(new Notice("warn", visit.say("wallets.hasPoints", productId, product.points())), product);
        }
        putPoints(visit, productId, product, answers);
    }

    private static void putPoints(Visit visit, String productId, @Nullable WalletProductView before, Answers answers) {
        long version = before == null ? 0 : before.version();
        var request = new WalletProductRequest(answers.integer("points"), version, answers.actor(), answers.reason());
        visit.admin().wallets().putProduct(productId, request);
    }
}
