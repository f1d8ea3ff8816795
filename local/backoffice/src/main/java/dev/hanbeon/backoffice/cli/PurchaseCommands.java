package dev.hanbeon.backoffice.cli;

import dev.hanbeon.client.PurchasesApi;
import dev.hanbeon.contracts.api.wallet.AssignRequest;
import dev.hanbeon.contracts.api.wallet.PurchaseLedger;
import dev.hanbeon.contracts.api.wallet.PurchaseView;
import dev.hanbeon.contracts.api.wallet.PurchaseView.Handling;
import dev.hanbeon.contracts.api.wallet.ReassignRequest;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.terminal.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "purchases",
        description = "Purchases at Google Play and the App Store.",
        subcommands = {
            PurchaseCommands.ListThem.class,
            PurchaseCommands.Show.class,
            PurchaseCommands.Lookup.class,
            PurchaseCommands.Assign.class,
            PurchaseCommands.Reassign.class,
            PurchaseCommands.Dismiss.class
        })
final class PurchaseCommands {
    private static final List<Column<PurchaseView>> COLUMNS = List.of(
            Column.text("Purchase", PurchaseView::purchaseId),
            Column.text("Ledger", Handling::ledger).within(PurchaseView::handling),
            Column.time("Since", Handling::since).within(PurchaseView::handling),
            Column.text("Store", PurchaseView::platform),
            Column.text("Store's order", PurchaseView::storeOrderId),
            Column.text("Member", PurchaseView::buyerId),
            Column.text("Product", PurchaseView::productId),
            Column.count("Points", PurchaseView::points),
            Column.text("Last error", Handling::lastError).within(PurchaseView::handling));

    private static final List<Column<PurchaseView>> FIELDS = Column.extend(
            COLUMNS,
            Column.text("Status", PurchaseView::status),
            Column.text("App", PurchaseView::app),
            Column.text("Environment", PurchaseView::environment),
            Column.count("Quantity", PurchaseView::quantity),
            Column.count("Taken back", PurchaseView::refundedPoints),
            Column.text("Consumed", Handling::consumed).within(PurchaseView::handling),
            Column.time("Next try", Handling::nextTryAt).within(PurchaseView::handling));

    @Command(name = "list", description = "List the purchases that need a person, or one ledger's, or one member's.")
    static final class ListThem extends StatusListCommand<PurchaseLedger> {
        @Option(names = "--member", paramLabel = "MEMBER", description = "This member's, newest first.")
        @Nullable
        String member;

        @Option(
                names = "--store-order",
                paramLabel = "NUMBER",
                description = "The one with this number on its receipt.")
        @Nullable
        String storeOrder;

        ListThem() {
            super(Enums.known(PurchaseLedger.class), "");
        }

        @Override
        int run() {
            if (member != null && status() != null) {
                throw mistake("--member must not go with --status");
            }
            if (storeOrder != null) {
                if (member != null || status() != null) {
                    throw mistake("--store-order must not go with --member or --status");
                }
                return list(client().purchases().withStoreOrderId(storeOrder), COLUMNS);
            }
            PurchasesApi purchases = client().purchases();
            return list(member == null ? purchases.list(status()) : purchases.ofMember(member), COLUMNS);
        }
    }

    abstract static class Decision extends DecisionCommand {
        @Parameters(index = "0", paramLabel = "PURCHASE")
        String purchaseId = "";

        /** A mistyped id would make a wallet of its own. */
        final String warningAbout(String member) {
            boolean known =
                    client().wallets().list(null, member).stream().findAny().isPresent();
            return known ? "" : " " + member + " has no wallet yet, so check the spelling.";
        }
    }

    @Command(name = "show", description = "Show one purchase.")
    static final class Show extends OperatorCommand {
        @Parameters(paramLabel = "PURCHASE")
        String purchaseId = "";

        @Override
        int run() {
            return show(client().purchases().get(purchaseId), FIELDS);
        }
    }

    @Command(name = "lookup", description = "Ask the store now, and grant, take back or consume as it says.")
    static final class Lookup extends OperatorCommand {
        @Parameters(paramLabel = "PURCHASE")
        String purchaseId = "";

        @Override
        int run() {
            return show(client().purchases().lookUp(purchaseId), FIELDS);
        }
    }

    @Command(name = "assign", description = "Give an ownerless purchase to a member.")
    static final class Assign extends Decision {
        @Parameters(index = "1", paramLabel = "MEMBER")
        String member = "";

        @Override
        int run() {
            confirm("Give the purchase " + purchaseId + " to " + member + "." + warningAbout(member));
            AssignRequest request = new AssignRequest(member, signature.actor, signature.reason);
            return show(client().purchases().assign(purchaseId, request), FIELDS);
        }
    }

    @Command(name = "reassign", description = "Move a purchase that was assigned to the wrong member, with its points.")
    static final class Reassign extends Decision {
        @Parameters(index = "1", paramLabel = "FROM")
        String from = "";

        @Parameters(index = "2", paramLabel = "TO")
        String to = "";

        @Override
        int run() {
            confirm("Move the purchase " + purchaseId + " from " + from + " to " + to + "." + warningAbout(to));
            ReassignRequest request = new ReassignRequest(from, to, signature.actor, signature.reason);
            return show(client().purchases().reassign(purchaseId, request), FIELDS);
        }
    }

    @Command(name = "dismiss", description = "Take a purchase off the ledgers. It moves no points.")
    static final class Dismiss extends Decision {
        @Override
        int run() {
            confirm("Stop asking the store about the purchase " + purchaseId + ".");
            return show(client().purchases().dismiss(purchaseId, signature.request()), FIELDS);
        }
    }
}
