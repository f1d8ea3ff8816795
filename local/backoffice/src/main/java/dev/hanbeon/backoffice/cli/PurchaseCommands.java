package dev.hanbeon.backoffice.cli;

import dev.hanbeon.client.PurchasesApi;
import dev.hanbeon.contracts.api.wallet.AssignRequest;
import dev.hanbeon.contracts.api.wallet.PurchaseLedger;
import dev.hanbeon.contracts.api.wallet.PurchaseView;
import dev.hanbeon.contracts.api.wallet.PurchaseView.Handling;
import dev.hanbeon.contracts.api.wallet.ReassignRequest;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.HelpOrder;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "purchases", description = "Purchases at Google Play and the App Store.")
@HelpOrder({"list", "show", "lookup", "assign", "reassign", "dismiss"})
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

    @Command(
            description = "List the purchases that need a person, or one ledger's, or one member's.",
            modelTransformer = StatusOption.class)
    @StatusOption.Of(PurchaseLedger.class)
    void list(
            @Mixin ListCommand command,
            @Option(names = "--member", paramLabel = "MEMBER", description = "This member's, newest first.") @Nullable
                    String member,
            @Option(
                            names = "--store-order",
                            paramLabel = "NUMBER",
                            description = "The one with this number on its receipt.")
                    @Nullable
                    String storeOrder) {
        PurchaseLedger status = command.status(PurchaseLedger.class);
        if (member != null && status != null) {
            throw command.mistake("--member must not go with --status");
        }
        if (storeOrder != null && (member != null || status != null)) {
            throw command.mistake("--store-order must not go with --member or --status");
        }
        PurchasesApi purchases = command.client().purchases();
        if (storeOrder != null) {
            command.list(purchases.withStoreOrderId(storeOrder), COLUMNS);
        } else {
            command.list(member == null ? purchases.list(status) : purchases.ofMember(member), COLUMNS);
        }
    }

    @Command(description = "Show one purchase.")
    void show(@Mixin OperatorCommand command, @Parameters(paramLabel = "PURCHASE") String id) {
        command.show(command.client().purchases().get(id), FIELDS);
    }

    @Command(description = "Ask the store now, and grant, take back or consume as it says.")
    void lookup(@Mixin OperatorCommand command, @Parameters(paramLabel = "PURCHASE") String id) {
        command.show(command.client().purchases().lookUp(id), FIELDS);
    }

    @Command(description = "Give an ownerless purchase to a member.")
    void assign(
            @Mixin DecisionCommand command,
            @Parameters(paramLabel = "PURCHASE") String id,
            @Parameters(paramLabel = "MEMBER") String member) {
        command.confirm("Give the purchase " + id + " to " + member + "." + warningAbout(member, command));
        AssignRequest request = new AssignRequest(member, command.actor(), command.reason());
        command.show(command.client().purchases().assign(id, request), FIELDS);
    }

    @Command(description = "Move a purchase that was assigned to the wrong member, with its points.")
    void reassign(
            @Mixin DecisionCommand command,
            @Parameters(paramLabel = "PURCHASE") String id,
            @Parameters(paramLabel = "FROM") String from,
            @Parameters(paramLabel = "TO") String to) {
        command.confirm("Move the purchase " + id + " from " + from + " to " + to + "." + warningAbout(to, command));
        ReassignRequest request = new ReassignRequest(from, to, command.actor(), command.reason());
        command.show(command.client().purchases().reassign(id, request), FIELDS);
    }

    @Command(description = "Take a purchase off the ledgers. It moves no points.")
    void dismiss(@Mixin DecisionCommand command, @Parameters(paramLabel = "PURCHASE") String id) {
        command.confirm("Stop asking the store about the purchase " + id + ".");
        command.show(command.client().purchases().dismiss(id, command.signature.request()), FIELDS);
    }

    /** A mistyped id would make a wallet of its own. */
    private static String warningAbout(String member, OperatorCommand command) {
        boolean known = command.client().wallets().find(member).isPresent();
        return known ? "" : " " + member + " has no wallet yet, so check the spelling.";
    }
}
