package dev.hanbeon.wallet.points;

import dev.hanbeon.contracts.api.wallet.StoreEnvironment;
import dev.hanbeon.contracts.api.wallet.StorePlatform;
import dev.hanbeon.contracts.api.wallet.WalletEntryView;
import dev.hanbeon.contracts.api.wallet.WalletView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.platform.http.Request;

/** Wallets and their entries in a reply. */
final class WalletViews {
    private WalletViews() {}

    static WalletView of(Wallet wallet) {
        return new WalletView(
                wallet.buyerId(), wallet.balance(), wallet.entries(), wallet.storeAccountToken(), wallet.createdAt());
    }

    /** A member does not see the shop's own notes. */
    static WalletEntryView of(PointsEntry entry, Request request) {
        PointsEntry.Source source = entry.source();
        return new WalletEntryView(
                entry.buyerId(),
                entry.sequence(),
                Enums.as(WalletEntryView.Type.class, entry.type()),
                entry.points(),
                entry.balance(),
                entry.at(),
                source.kind() == null ? null : Enums.as(WalletEntryView.Kind.class, source.kind()),
                source.app(),
                source.platform() == null ? null : Enums.as(StorePlatform.class, source.platform()),
                source.environment() == null ? null : Enums.as(StoreEnvironment.class, source.environment()),
                source.purchaseId(),
                source.productId(),
                source.paid(),
                request.isAdmin() ? entry.businessKey() : null,
                request.isAdmin() && source.audit() != null ? source.audit().view() : null);
    }
}
