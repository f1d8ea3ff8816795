package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.hanbeon.client.WalletsApi;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.SignedRequest;
import dev.hanbeon.contracts.api.wallet.LotView;
import dev.hanbeon.contracts.api.wallet.PointsRequest;
import dev.hanbeon.contracts.api.wallet.RecoveryView;
import dev.hanbeon.contracts.api.wallet.WalletEntryView;
import dev.hanbeon.contracts.api.wallet.WalletProductRequest;
import dev.hanbeon.contracts.api.wallet.WalletProductView;
import dev.hanbeon.contracts.api.wallet.WalletStanding;
import dev.hanbeon.contracts.api.wallet.WalletView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.HelpOrder;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "wallet",
        description = "Members' points, and the store purchases that feed them.",
        subcommands = PurchaseCommands.class)
@HelpOrder({
    "list",
    "show",
    "entries",
    "lots",
    "grant",
    "spend",
    "reverse",
    "products",
    "price",
    "purchases",
    "recoveries"
})
public final class WalletCommands {
    private static final int LATEST = 20;

    private static final List<Column<WalletEntryView>> ENTRIES = List.of(
            Column.count("Entry", WalletEntryView::sequence),
            Column.time("Time", WalletEntryView::at),
            Column.text("Type", WalletEntryView::type),
            Column.count("Points", WalletEntryView::points),
            Column.count("Balance", WalletEntryView::balance),
            Column.time("Expires", WalletEntryView::expiresAt),
            Column.text("Order", WalletEntryView::orderId),
            Column.count("Undoes", WalletEntryView::spendSequence),
            Column.text("App", WalletEntryView::app),
            Column.text("Environment", WalletEntryView::environment),
            Column.text("Purchase", WalletEntryView::purchaseId),
            Column.text("By", AuditView::actor).within(WalletEntryView::audit),
            Column.text("Reason", AuditView::reason).within(WalletEntryView::audit));

    private static final List<Column<LotView>> LOTS = List.of(
            Column.count("Entry", LotView::sequence),
            Column.text("Kind", LotView::kind),
            Column.count("Points", LotView::points),
            Column.time("Since", LotView::createdAt),
            Column.time("Expires", LotView::expiresAt),
            Column.text("Purchase", LotView::purchaseId));

    private static final List<Column<WalletProductView>> PRODUCTS = List.of(
            Column.text("Product", WalletProductView::productId),
            Column.count("Points", WalletProductView::points),
            Column.time("Set", AuditView::at).within(WalletProductView::audit),
            Column.text("By", AuditView::actor).within(WalletProductView::audit));

    private record WithEntries(@JsonUnwrapped WalletView wallet, List<WalletEntryView> latest) {}

    @Command(description = "List wallets, oldest first.", modelTransformer = StatusOption.class)
    @StatusOption.Of(WalletStanding.class)
    void list(@Mixin ListCommand command) {
        command.list(
                command.client().wallets().list(command.status(WalletStanding.class), null),
                List.of(
                        Column.text("Member", WalletView::buyerId),
                        Column.count("Balance", WalletView::balance),
                        Column.count("Purchased", WalletView::purchased),
                        Column.count("Rewarded", WalletView::rewarded),
                        Column.count("Held", WalletView::held),
                        Column.count("Entries", WalletView::entries),
                        Column.time("Opened", WalletView::createdAt)));
    }

    @Command(description = "Show a member's balance and latest entries.")
    void show(@Mixin OperatorCommand command, @Parameters(paramLabel = "MEMBER") String member) {
        WalletsApi wallets = command.client().wallets();
        WalletView wallet = wallets.find(member).orElseThrow(() -> command.mistake(member + " has no wallet yet"));
        List<WalletEntryView> latest =
                wallets.entries(member).page(LATEST, null).items();
        command.print(new WithEntries(wallet, latest), () -> {
            command.say(member + ": " + Format.number(wallet.balance()) + " points, of which "
                    + Format.number(wallet.purchased()) + " purchased and " + Format.number(wallet.rewarded())
                    + " rewarded");
            if (wallet.held() > 0) {
                command.say("Unpaid orders hold another " + Format.number(wallet.held()) + ".");
            }
            command.section(latest, ENTRIES);
        });
    }

    @Command(description = "List a member's entries, newest first.")
    void entries(@Mixin ListCommand command, @Parameters(paramLabel = "MEMBER") String member) {
        command.list(command.client().wallets().entries(member), ENTRIES);
    }

    @Command(description = "List a member's lots, in the order in which they are spent.")
    void lots(@Mixin ListCommand command, @Parameters(paramLabel = "MEMBER") String member) {
        command.list(command.client().wallets().lots(member), LOTS);
    }

    @Command(description = "Give a member points as a reward.")
    void grant(
            @Mixin Move move,
            @Option(
                            names = "--expires-at",
                            paramLabel = "TIME",
                            converter = Times.MomentReader.class,
                            description =
                                    "When what is left of them expires, such as '2027-01-01 00:00' (Korean time). Default: never.")
                    Times.@Nullable Moment expiry) {
        Instant expiresAt = expiry == null ? null : expiry.at(move::now);
        String until = expiresAt == null ? "" : ", until " + Format.time(expiresAt);
        move.confirm("Give " + Format.number(move.points) + " points to " + move.member + until + ".");
        move.show(
                move.client().wallets().grant(move.member, move.request(expiresAt), move.key.announce(move)), ENTRIES);
    }

    @Command(description = "Take points from a member who has enough.")
    void spend(@Mixin Move move) {
        move.confirm("Take " + Format.number(move.points) + " points from " + move.member + ".");
        move.show(move.client().wallets().spend(move.member, move.request(null), move.key.announce(move)), ENTRIES);
    }

    @Command(description = "Undo a spend, once. An order's points come back by its cancellation or refund instead.")
    void reverse(
            @Mixin DecisionCommand command,
            @Mixin RequestKey key,
            @Parameters(paramLabel = "MEMBER") String member,
            @Parameters(paramLabel = "ENTRY", description = "Its number, as `wallet entries` shows it.")
                    long sequence) {
        command.confirm("Give " + member + " back the points of entry " + sequence + ".");
        SignedRequest request = new SignedRequest(command.actor(), command.reason());
        command.show(command.client().wallets().reverse(member, sequence, request, key.announce(command)), ENTRIES);
    }

    @Command(description = "List what the stores' products are worth.")
    void products(@Mixin ListCommand command) {
        command.list(command.client().wallets().products(), PRODUCTS);
    }

    @Command(description = "Set what one unit of a product is worth. Purchases that wait for it are then granted.")
    void price(
            @Mixin OperatorCommand command,
            @Mixin Signature.ReasonOptional signature,
            @Parameters(paramLabel = "PRODUCT") String product,
            @Parameters(paramLabel = "POINTS") long points) {
        WalletProductRequest request = new WalletProductRequest(points, null, signature.actor, signature.reason);
        command.show(command.client().wallets().putProduct(product, request), PRODUCTS);
    }

    @Command(description = "Show how far each store's history has been read.")
    void recoveries(@Mixin ListCommand command) {
        command.list(
                command.client().purchases().recoveries(),
                List.of(
                        Column.text("History", RecoveryView::history),
                        Column.time("Read until", RecoveryView::readUntil),
                        Column.time("Next run", RecoveryView::nextRunAt),
                        Column.text("Last error", RecoveryView::lastError)));
    }

    static final class Move extends DecisionCommand {
        @Parameters(index = "0", paramLabel = "MEMBER")
        String member = "";

        @Parameters(index = "1", paramLabel = "POINTS")
        long points;

        @Mixin
        RequestKey key = new RequestKey();

        PointsRequest request(@Nullable Instant expiresAt) {
            return new PointsRequest(points, signature.reason, signature.actor, null, expiresAt);
        }
    }
}
