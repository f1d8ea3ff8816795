package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.backoffice.console.view.Field.Kind.TEXT;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.console.pages.Buttons;
import dev.hanbeon.backoffice.console.pages.WalletPages;
import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.client.PurchasesApi;
import dev.hanbeon.contracts.api.wallet.AssignRequest;
import dev.hanbeon.contracts.api.wallet.PurchaseView;
import dev.hanbeon.contracts.api.wallet.ReassignRequest;

/** Store purchases that need a person. */
final class PurchaseForms {
    private final Visit visit;
    private final PurchasesApi purchases;
    private final String id;
    private final Form form;

    /** Whose it is or, until the app store confirms that, who presented it. Empty if nobody has. */
    private final String owner;

    PurchaseForms(Visit visit) {
        this.visit = visit;
        this.purchases = visit.admin().purchases();
        this.id = visit.id("purchase");
        PurchaseView purchase = purchases.get(id);
        PurchaseView.Handling handling = requireNonNull(purchase.handling());
        this.owner = requireNonNullElse(purchase.buyerId(), requireNonNullElse(handling.claimant(), ""));
        this.form = new Form(visit, MenuItem.WALLETS, Address.PURCHASE.of(id))
                .restingOn(purchase.status(), handling.ledger(), owner)
                .showing(WalletPages.facts(visit, purchase))
                .possibleAmong(Buttons.purchase(visit, purchase))
                .lastChangedBy(handling.claimedBy())
                .lastChangedBy(handling.dismissal());
    }

    /** Its route takes no name or reason: it only does at once what the next sweep would. */
    Form lookUp() {
        return form.possibleIf(true).reporting(answers -> {
            String error = requireNonNull(purchases.lookUp(id).handling()).lastError();
            return error == null
                    ? FormOutcome.done(form.back)
                    : FormOutcome.warning(form.back, "do.look-up-purchase.trouble", error);
        });
    }

    Form assign() {
        return askingForMember()
                .sending(answers ->
                        purchases.assign(id, new AssignRequest(member(answers), answers.actor(), answers.reason())));
    }

    Form reassign() {
        return askingForMember().dangerous().sending(answers -> {
            purchases.reassign(id, new ReassignRequest(owner, member(answers), answers.actor(), answers.reason()));
        });
    }

    Form dismiss() {
        return form.dangerous().signed().sending(answers -> purchases.dismiss(id, answers.signature()));
    }

    private Form askingForMember() {
        return form.asking("member", TEXT).filling("buyerId", "member").signed();
    }

    private String member(Answers answers) {
        PointsForms.confirmIfNew(visit, answers, answers.text("member"));
        return answers.text("member");
    }
}
