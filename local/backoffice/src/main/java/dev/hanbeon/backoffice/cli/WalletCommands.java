package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.wallet.PointsRequest;
import dev.hanbeon.contracts.api.wallet.RecoveryView;
import dev.hanbeon.contracts.api.wallet.WalletEntryView;
import dev.hanbeon.contracts.api.wallet.WalletProductRequest;
import dev.hanbeon.contracts.api.wallet.WalletProductView;
import dev.hanbeon.contracts.api.wallet.WalletStanding;
import dev.hanbeon.contracts.api.wallet.WalletView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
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

    private static final List<Column<WalletEntryView>> ENTRIES = List.of(
            Column.time("Time", WalletEntryView::at),
            Column.text("Type", WalletEntryView::type),
            Column.count("Points", WalletEntryView::points),
            Column.count("Balance", WalletEntryView::balance),
            Column.text("App", WalletEntryView::app),
            Column.text("Environment", WalletEntryView::environment),
            Column.text("Purchase", WalletEntryView::purchaseId),
            Column.text("By", AuditView::actor).within(WalletEntryView::audit),
            Column.text("Reason", AuditView::reason).within(WalletEntryView::audit));

    private static final List<Column<WalletProductView>> PRODUCTS = List.of(
            Column.text("Product", WalletProductView::productId),
            Column.count("Points", WalletProductView::points),
            Column.time("Set", AuditView::at).within(WalletProductView::audit),
            Column.text("By", AuditView::actor).within(WalletProductView::audit));

    private record WithEntries(@JsonUnwrapped WalletView wallet, List<WalletEntryView> latest) {}

    @Command(name = "list", description = "List wallets, oldest first.")
    static final class ListThem extends StatusListCommand<WalletStanding> {
        ListThem() {
            super(Enums.known(WalletStanding.class), "");
        }

        @Override
        int run() {
            return list(
                    client().wallets().list(status(), null),
                    List.of(
                            Column.text("Member", WalletView::buyerId),
                            Column.count("Balance", WalletView::balance),
                            Column.count("Entries", WalletView::entries),
                            Column.time("Opened", WalletView::createdAt)));
        }
    }

    @Command(name = "show", description = "Show a member's balance and latest entries.")
    static final class Show extends OperatorCommand {
        @Parameters(paramLabel = "MEMBER")
        String member = "";

        @Override
        int run() {
            WalletView wallet = client().wallets().list(null, member).stream()
                    .findFirst()
                    .orElseThrow(() -> mistake(member + " has no wallet yet"));
            List<WalletEntryView> latest =
                    client().wallets().entries(member).page(LATEST, null).items();
            return print(new WithEntries(wallet, latest), () -> {
                say(member + ": " + Format.number(wallet.balance()) + " points");
                section(latest, ENTRIES);
            });
        }
    }

    @Command(name = "entries", description = "List a member's entries, newest first.")
    static final class Entries extends ListCommand {
        @Parameters(paramLabel = "MEMBER")
        String member = "";

        @Override
        int run() {
            return list(client().wallets().entries(member), ENTRIES);
        }
    }

    abstract static class Move extends DecisionCommand {
        @Parameters(index = "0", paramLabel = "MEMBER")
        String member = "";

        @Parameters(index = "1", paramLabel = "POINTS")
        long points;

        @Mixin
        RequestKey key = new RequestKey();

        final PointsRequest request() {
            return new PointsRequest(points, signature.reason, signature.actor, null);
        }
    }

    @Command(name = "grant", description = "Give a member points as a reward.")
    static final class Grant extends Move {
        @Override
        int run() {
            confirm("Give " + Format.number(points) + " points to " + member + ".");
            return show(client().wallets().grant(member, request(), key.announce(this)), ENTRIES);
        }
    }

    @Command(name = "spend", description = "Take points from a member who has enough.")
    static final class Spend extends Move {
        @Override
        int run() {
            confirm("Take " + Format.number(points) + " points from " + member + ".");
            return show(client().wallets().spend(member, request(), key.announce(this)), ENTRIES);
        }
    }

    @Command(name = "products", description = "List what the stores' products are worth.")
    static final class Products extends ListCommand {
        @Override
        int run() {
            return list(client().wallets().products(), PRODUCTS);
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
            WalletProductRequest request = new WalletProductRequest(points, null, signature.actor, signature.reason);
            return show(client().wallets().putProduct(product, request), PRODUCTS);
        }
    }

    @Command(name = "recoveries", description = "Show how far each store's history has been read.")
    static final class Recoveries extends ListCommand {
        @Override
        int run() {
            return list(
                    client().purchases().recoveries(),
                    List.of(
                            Column.text("History", RecoveryView::history),
                            Column.time("Read until", RecoveryView::readUntil),
                            Column.time("Next run", RecoveryView::nextRunAt),
                            Column.text("Last error", RecoveryView::lastError)));
        }
    }
}
