package dev.hanbeon.backoffice.cli;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.terminal.Column;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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
    private static final List<Column<JsonNode>> COLUMNS = List.of(
            Pointer.text("Purchase", "purchaseId"),
            Pointer.text("Ledger", "handling/ledger"),
            Pointer.time("Since", "handling/since"),
            Pointer.text("Store", "platform"),
            Pointer.text("Store's order", "storeOrderId"),
            Pointer.text("Member", "buyerId"),
            Pointer.text("Product", "productId"),
            Pointer.count("Points", "points"),
            Pointer.text("Last error", "handling/lastError"));

    private static final List<Column<JsonNode>> FIELDS = Stream.concat(
                    COLUMNS.stream(),
                    Stream.of(
                            Pointer.text("Status", "status"),
                            Pointer.text("App", "app"),
                            Pointer.text("Environment", "environment"),
                            Pointer.count("Quantity", "quantity"),
                            Pointer.count("Taken back", "refundedPoints"),
                            Pointer.text("Consumed", "handling/consumed"),
                            Pointer.time("Next try", "handling/nextTryAt")))
            .toList();

    enum Ledger {
        STALLED,
        UNKNOWN_PRODUCT,
        OWNERLESS,
        UNVERIFIED,
        PENDING,
        GRANTED,
        REFUNDED,
        CANCELLED,
        SANDBOX_REFUSED,
        INVALID,
        DISMISSED
    }

    @Command(name = "list", description = "List the purchases that need a person, or one ledger's, or one member's.")
    static final class ListThem extends ListCommand {
        @Option(names = "--status", paramLabel = "STATUS", description = "${COMPLETION-CANDIDATES}.")
        @Nullable
        Ledger status;

        @Option(names = "--member", paramLabel = "MEMBER", description = "This member's, newest first.")
        @Nullable
        String member;

        @Option(
                names = "--store-order",
                paramLabel = "NUMBER",
                description = "The one with this number on its receipt.")
        @Nullable
        String storeOrder;

        @Override
        int run() {
            if (member != null && status != null) {
                throw mistake("--member must not go with --status");
            }
            if (storeOrder != null) {
                if (member != null || status != null) {
                    throw mistake("--store-order must not go with --member or --status");
                }
                return list(path("/admin/wallet/purchases?storeOrderId={}", storeOrder), COLUMNS);
            }
            return list(
                    member == null
                            ? Query.with("/admin/wallet/purchases", "status", status)
                            : path("/admin/wallet/purchases?buyerId={}", member),
                    COLUMNS);
        }
    }

    abstract static class OfOne extends OperatorCommand {
        @Parameters(index = "0", paramLabel = "PURCHASE")
        String purchaseId = "";

        final String route(String action) {
            return path("/admin/wallet/purchases/{}", purchaseId) + action;
        }

        /** A mistyped id would make a wallet of its own. */
        final String warningAbout(String member) {
            return admin().list(path("/admin/wallets?buyerId={}", member))
                            .findAny()
                            .isPresent()
                    ? ""
                    : " " + member + " has no wallet yet, so check the spelling.";
        }
    }

    @Command(name = "show", description = "Show one purchase.")
    static final class Show extends OfOne {
        @Override
        int run() {
            return show(admin().get(route("")), FIELDS);
        }
    }

    @Command(name = "lookup", description = "Ask the store now, and grant, take back or consume as it says.")
    static final class Lookup extends OfOne {
        @Override
        int run() {
            return show(admin().post(route("/lookup"), Map.of()), FIELDS);
        }
    }

    @Command(name = "assign", description = "Give an ownerless purchase to a member.")
    static final class Assign extends OfOne {
        @Parameters(index = "1", paramLabel = "MEMBER")
        String member = "";

        @Mixin
        Signature.WithReason signature = new Signature.WithReason();

        @Mixin
        Consent consent = new Consent();

        @Override
        int run() {
            confirm(consent, "Give the purchase " + purchaseId + " to " + member + "." + warningAbout(member));
            return show(admin().post(route("/assign"), signature.body().put("buyerId", member)), FIELDS);
        }
    }

    @Command(name = "reassign", description = "Move a purchase that was assigned to the wrong member, with its points.")
    static final class Reassign extends OfOne {
        @Parameters(index = "1", paramLabel = "FROM")
        String from = "";

        @Parameters(index = "2", paramLabel = "TO")
        String to = "";

        @Mixin
        Signature.WithReason signature = new Signature.WithReason();

        @Mixin
        Consent consent = new Consent();

        @Override
        int run() {
            confirm(
                    consent,
                    "Move the purchase " + purchaseId + " from " + from + " to " + to + "." + warningAbout(to));
            return show(
                    admin().post(
                                    route("/reassign"),
                                    signature.body().put("fromBuyerId", from).put("buyerId", to)),
                    FIELDS);
        }
    }

    @Command(name = "dismiss", description = "Take a purchase off the ledgers. It moves no points.")
    static final class Dismiss extends OfOne {
        @Mixin
        Signature.WithReason signature = new Signature.WithReason();

        @Mixin
        Consent consent = new Consent();

        @Override
        int run() {
            confirm(consent, "Stop asking the store about the purchase " + purchaseId + ".");
            return show(admin().post(route("/dismiss"), signature.body()), FIELDS);
        }
    }
}
