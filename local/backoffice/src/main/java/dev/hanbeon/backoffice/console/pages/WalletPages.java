package dev.hanbeon.backoffice.console.pages;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.contracts.api.PageView;
import dev.hanbeon.contracts.api.wallet.LotView;
import dev.hanbeon.contracts.api.wallet.PurchaseView;
import dev.hanbeon.contracts.api.wallet.WalletEntryView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One member's points and store purchases, and one purchase. */
public final class WalletPages {
    private static final int FIRST_LOTS = 10;

    private WalletPages() {}

    public static ConsolePage member(Visit visit) {
        String member = visit.id("member");
        ConsolePage page = new ConsolePage(visit, MenuItem.WALLETS, visit.say("search.wallet", member));
        // Reading the lots expires those that have lapsed, so it comes before the balance.
        Panel lots = firstLots(visit, member);
        page.subtitle = visit.admin()
                .wallets()
                .find(member)
                .map(wallet -> visit.say(
                        wallet.held() == 0 ? "wallets.balance" : "wallets.balanceAndHeld",
                        wallet.balance(),
                        wallet.purchased(),
                        wallet.rewarded(),
                        wallet.held()))
                .orElseGet(() -> visit.say("wallets.noSuchWallet", member));
        page.actions.addAll(Buttons.links(visit, List.of("grant", "spend"), "member={}", member));
        page.actions.add(visit.action("erase", "buyer={}", member));
        PageView<WalletEntryView> entries = visit.page(visit.admin().wallets().entries(member));
        PageView<PurchaseView> purchases =
                visit.admin().purchases().ofMember(member).page(Visit.PAGE_SIZE, null);
        Link all = new Link(visit.say("wallets.allPurchases"), Address.PURCHASES_OF_MEMBER.of(member), "");
        Panel latest = Panel.table(visit, purchases.items(), WalletPages::purchaseRow, "empty.purchases");
        return page.with("wallets.lots", lots)
                .with("history", Panel.paged(visit, entries, WalletPages::entryRow, "empty.entries"))
                .with("wallets.latestPurchases", purchases.next() == null ? latest : latest.followedBy(List.of(all)));
    }

    public static ConsolePage lotsOfMember(Visit visit) {
        String member = visit.id("member");
        ConsolePage page = new ConsolePage(visit, MenuItem.WALLETS, visit.say("wallets.lotsOf", member));
        page.subtitle = visit.say("wallets.lots");
        return page.withList(visit.admin().wallets().lots(member), WalletPages::lotRow, "empty.lots");
    }

    /** An order's points come back by its cancellation or refund. */
    public static List<Link> buttons(Visit visit, WalletEntryView entry) {
        return entry.type() == WalletEntryView.Type.SPEND && entry.orderId() == null && entry.reversedBy() == null
                ? List.of(visit.action("reverse-spend", "member={}&entry={}", entry.buyerId(), entry.sequence()))
                : List.of();
    }

    public static ConsolePage purchasesOfMember(Visit visit) {
        String member = visit.id("member");
        ConsolePage page = new ConsolePage(visit, MenuItem.WALLETS, visit.say("wallets.purchasesOf", member));
        page.subtitle = visit.say("newestFirst");
        return page.withList(visit.admin().purchases().ofMember(member), WalletPages::purchaseRow, "empty.purchases");
    }

    public static ConsolePage purchase(Visit visit) {
        PurchaseView purchase = visit.admin().purchases().get(visit.id("purchaseId"));
        ConsolePage page = new ConsolePage(visit, MenuItem.WALLETS, visit.label("purchaseId"));
        page.subtitle = purchase.purchaseId();
        page.actions.add(visit.action("look-up-purchase", "purchase={}", purchase.purchaseId()));
        page.actions.addAll(Buttons.purchase(visit, purchase));
        return page.with(Panel.facts(facts(visit, purchase)));
    }

    public static ViewRow facts(Visit visit, PurchaseView purchase) {
        PurchaseView.Handling handling = requireNonNull(purchase.handling());
        return new ViewRow(visit)
                .status(handling.ledger())
                .member("member", purchase.buyerId())
                .member("claimant", purchase.buyerId() == null ? handling.claimant() : null)
                .id("productId", purchase.productId())
                .number("quantity", purchase.quantity())
                .number("points", purchase.points())
                .number("refundedPoints", purchase.refundedPoints())
                .code("platform", purchase.platform())
                .text("app", purchase.app())
                .code("environment", purchase.environment())
                .id("storeOrderId", purchase.storeOrderId())
                .time("createdAt", purchase.createdAt())
                .time("nextAt", handling.nextTryAt())
                .text("lastError", handling.lastError())
                .audit(handling.claimedBy())
                .audit(handling.dismissal());
    }

    static ViewRow purchaseRow(Visit visit, PurchaseView purchase) {
        PurchaseView.Handling handling = requireNonNull(purchase.handling());
        return new ViewRow(visit)
                .id("purchaseId", purchase.purchaseId())
                .linking(Address.PURCHASE, purchase.purchaseId())
                .noting(visit.code(purchase.platform()))
                .status(handling.ledger())
                .noting(handling.lastError())
                .member("member", purchase.buyerId())
                .member("claimant", purchase.buyerId() == null ? handling.claimant() : null)
                .id("productId", purchase.productId())
                .number("points", purchase.points())
                .time("createdAt", purchase.createdAt())
                .buttons(Buttons.purchase(visit, purchase));
    }

    private static Panel firstLots(Visit visit, String member) {
        PageView<LotView> lots;
        try {
            lots = visit.admin().wallets().lots(member).page(FIRST_LOTS, null);
        } catch (ApiException e) {
            if (e.status() < 500) {
                throw e;
            }
            return Panel.saying("empty.lotsBehind");
        }
        Panel first = Panel.table(visit, lots.items(), WalletPages::lotRow, "empty.lots");
        Link all = new Link(visit.say("wallets.allLots"), Address.LOTS_OF_MEMBER.of(member), "");
        return lots.next() == null ? first : first.followedBy(List.of(all));
    }

    private static ViewRow lotRow(Visit visit, LotView lot) {
        return new ViewRow(visit)
                .number("entry", lot.sequence())
                .code("kind", lot.kind())
                .id("purchaseId", lot.purchaseId())
                .linking(Address.PURCHASE, lot.purchaseId())
                .number("points", lot.points())
                .time("createdAt", lot.createdAt())
                .time("expiresAt", lot.expiresAt());
    }

    private static ViewRow entryRow(Visit visit, WalletEntryView entry) {
        return new ViewRow(visit)
                .number("entry", entry.sequence())
                .code("kind", entry.type())
                .noting(noteOn(visit, entry))
                .order(entry.orderId())
                .id("purchaseId", entry.purchaseId())
                .linking(Address.PURCHASE, entry.purchaseId())
                .audit(entry.audit())
                .number("points", entry.points())
                .number("balance", entry.balance())
                .time("at", entry.at())
                .buttons(buttons(visit, entry));
    }

    private static @Nullable String noteOn(Visit visit, WalletEntryView entry) {
        if (entry.reversedBy() != null) {
            return visit.say("wallets.undoneBy", entry.reversedBy());
        }
        if (entry.spendSequence() != null) {
            return visit.say("wallets.undoes", entry.spendSequence());
        }
        return entry.expiresAt() == null
                ? entry.productId()
                : visit.say("wallets.until", visit.time(entry.expiresAt()));
    }
}
