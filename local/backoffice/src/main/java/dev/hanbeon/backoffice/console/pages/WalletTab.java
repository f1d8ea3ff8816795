package dev.hanbeon.backoffice.console.pages;

import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.wallet.PurchaseLedger;
import dev.hanbeon.contracts.api.wallet.RecoveryView;
import dev.hanbeon.contracts.api.wallet.WalletProductView;
import dev.hanbeon.contracts.api.wallet.WalletStanding;
import dev.hanbeon.contracts.api.wallet.WalletView;
import dev.hanbeon.contracts.json.Enums;
import java.util.List;

/** The lists of the wallet, which only some deployments have. */
public enum WalletTab {
    MEMBERS("/console/wallets"),
    PURCHASES("/console/wallets/purchases"),
    PRODUCTS("/console/wallets/products"),
    RECOVERIES("/console/wallets/recoveries");

    /** The others need a person, and are what the tab shows at first. */
    private static final List<PurchaseLedger> PURCHASE_FILTERS = Enums.known(PurchaseLedger.class).stream()
            .filter(ledger -> !Buttons.STUCK_PURCHASES.contains(ledger))
            .toList();

    private final String href;

    WalletTab(String href) {
        this.href = href;
    }

    public String href() {
        return href;
    }

    /** A list is never missing unless its route is. */
    static boolean meansNoWallet(ApiException error) {
        return error.status() == ErrorCode.NOT_FOUND.status();
    }

    public ConsolePage show(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.WALLETS, "wallets." + this + ".about");
        for (WalletTab tab : values()) {
            page.addTab("wallets." + tab, tab.href);
        }
        try {
            return withRows(visit, page, "empty." + this);
        } catch (ApiException e) {
            if (!meansNoWallet(e)) {
                throw e;
            }
            return new ConsolePage(visit, MenuItem.WALLETS, page.title).with(Panel.saying("empty.noWallet"));
        }
    }

    private ConsolePage withRows(Visit visit, ConsolePage page, String whenEmpty) {
        return switch (this) {
            case MEMBERS -> {
                WalletStanding standing = page.filterByStatus("filter.all", List.of(WalletStanding.NEGATIVE));
                yield page.withList(visit.admin().wallets().list(standing, null), WalletTab::member, whenEmpty);
            }
            case PURCHASES -> {
                PurchaseLedger ledger = page.filterByStatus("overview.needs", PURCHASE_FILTERS);
                yield page.withList(visit.admin().purchases().list(ledger), WalletPages::purchaseRow, whenEmpty);
            }
            case PRODUCTS -> {
                page.actions.add(visit.action("set-points", ""));
                yield page.withList(visit.admin().wallets().products(), WalletTab::product, whenEmpty);
            }
            case RECOVERIES -> page.withList(visit.admin().purchases().recoveries(), WalletTab::recovery, whenEmpty);
        };
    }

    private static ViewRow member(Visit visit, WalletView wallet) {
        return new ViewRow(visit)
                .member("member", wallet.buyerId())
                .number("balance", wallet.balance())
                .number("purchased", wallet.purchased())
                .number("rewarded", wallet.rewarded())
                .number("held", wallet.held())
                .number("changes", wallet.entries())
                .time("createdAt", wallet.createdAt());
    }

    private static ViewRow product(Visit visit, WalletProductView product) {
        return new ViewRow(visit)
                .id("productId", product.productId())
                .number("points", product.points())
                .audit(product.audit())
                .time("updatedAt", product.audit().at())
                .buttons(List.of(visit.action("set-points", "product={}", product.productId())));
    }

    private static ViewRow recovery(Visit visit, RecoveryView recovery) {
        return new ViewRow(visit)
                .id("history", recovery.history())
                .time("readUntil", recovery.readUntil())
                .time("nextAt", recovery.nextRunAt())
                .text("lastError", recovery.lastError());
    }
}
