package dev.hanbeon.backoffice.cli;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "wallet",
        description = "Members' points, and the store purchases that feed them.",
        subcommands = {
            WalletCommands.ListThem.class,
            WalletCommands.Show.class,
            WalletCommands.Entries.class,
            WalletCommands.Grant.class,
            WalletCommands.Spend.class,
            WalletCommands.Products.class,
            WalletCommands.Price.class,
            PurchaseCommands.class,
            WalletCommands.Recoveries.class
        })
public final class WalletCommands {
    private static final int LATEST = 20;

    private static final List<Column<JsonNode>> ENTRIES = List.of(
            Pointer.time("Time", "at"),
            Pointer.text("Type", "type"),
            Pointer.count("Points", "points"),
            Pointer.count("Balance", "balance"),
            Pointer.text("App", "app"),
            Pointer.text("Environment", "environment"),
            Pointer.text("Purchase", "purchaseId"),
            Pointer.text("By", "audit/actor"),
            Pointer.text("Reason", "audit/reason"));

    private static final List<Column<JsonNode>> PRODUCTS = List.of(
            Pointer.text("Product", "productId"),
            Pointer.count("Points", "points"),
            Pointer.time("Set", "audit/at"),
            Pointer.text("By", "audit/actor"));

    enum Standing {
        GOOD,
        NEGATIVE
    }

    @Command(name = "list", description = "List wallets, oldest first.")
    static final class ListThem extends ListCommand {
        @Option(names = "--status", paramLabel = "STATUS", description = "${COMPLETION-CANDIDATES}.")
        @Nullable
        Standing status;

        @Override
        int run() {
            return list(
                    Query.with("/admin/wallets", "status", status),
                    List.of(
                            Pointer.text("Member", "buyerId"),
                            Pointer.count("Balance", "balance"),
                            Pointer.count("Entries", "entries"),
                            Pointer.time("Opened", "createdAt")));
        }
    }

    @Command(name = "show", description = "Show a member's balance and latest entries.")
    static final class Show extends OperatorCommand {
        @Parameters(paramLabel = "MEMBER")
        String member = "";

        @Override
        int run() {
            ObjectNode wallet = (ObjectNode) admin().list(path("/admin/wallets?buyerId={}", member))
                    .findFirst()
                    .orElseThrow(() -> mistake(member + " has no wallet yet"));
            wallet.putArray("latest")
                    .addAll(admin().page(path("/admin/wallet/entries?buyerId={}", member), LATEST, null)
                            .items());
            return print(wallet, () -> {
                say(member + ": " + Format.number(wallet.path("balance").asLong()) + " points");
                section(wallet.path("latest"), ENTRIES);
            });
        }
    }

    @Command(name = "entries", description = "List a member's entries, newest first.")
    static final class Entries extends ListCommand {
        @Parameters(paramLabel = "MEMBER")
        String member = "";

        @Override
        int run() {
            return list(path("/admin/wallet/entries?buyerId={}", member), ENTRIES);
        }
    }

    abstract static class Move extends OperatorCommand {
        @Parameters(index = "0", paramLabel = "MEMBER")
        String member = "";

        @Parameters(index = "1", paramLabel = "POINTS")
        long points;

        @Mixin
        Signature.WithReason signature = new Signature.WithReason();

        @Mixin
        RequestKey key = new RequestKey();

        @Mixin
        Consent consent = new Consent();

        final int move(String route, String action) {
            confirm(consent, action);
            return show(
                    admin().post(path(route, member), signature.body().put("points", points), key.announce(this)),
                    ENTRIES);
        }
    }

    @Command(name = "grant", description = "Give a member points as a reward.")
    static final class Grant extends Move {
        @Override
        int run() {
            return move(
                    "/admin/wallet/grants?buyerId={}", "Give " + Format.number(points) + " points to " + member + ".");
        }
    }

    @Command(name = "spend", description = "Take points from a member who has enough.")
    static final class Spend extends Move {
        @Override
        int run() {
            return move(
                    "/admin/wallet/spends?buyerId={}",
                    "Take " + Format.number(points) + " points from " + member + ".");
        }
    }

    @Command(name = "products", description = "List what the stores' products are worth.")
    static final class Products extends ListCommand {
        @Override
        int run() {
            return list("/admin/wallet/products", PRODUCTS);
        }
    }

    @Command(
            name = "price",
            description = "Set what one unit of a product is worth. Purchases that wait for it are then granted.")
    static final class Price extends OperatorCommand {
        @Parameters(index = "0", paramLabel = "PRODUCT")
        String product = "";

        @Parameters(index = "1", paramLabel = "POINTS")
        long points;

        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Override
        int run() {
            return show(
                    admin().put(
                                    path("/admin/wallet/products/{}", product),
                                    signature.body().put("points", points)),
                    PRODUCTS);
        }
    }

    @Command(name = "recoveries", description = "Show how far each store's history has been read.")
    static final class Recoveries extends ListCommand {
        @Override
        int run() {
            return list(
                    "/admin/wallet/recoveries",
                    List.of(
                            Pointer.text("History", "history"),
                            Pointer.time("Read until", "readUntil"),
                            Pointer.time("Next run", "nextRunAt"),
                            Pointer.text("Last error", "lastError")));
        }
    }
}
