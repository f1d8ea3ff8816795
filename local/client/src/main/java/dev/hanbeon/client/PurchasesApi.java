package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.newKey;
import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.SignedRequest;
import dev.hanbeon.contracts.api.wallet.AssignRequest;
import dev.hanbeon.contracts.api.wallet.PurchaseLedger;
import dev.hanbeon.contracts.api.wallet.PurchaseView;
import dev.hanbeon.contracts.api.wallet.ReassignRequest;
import dev.hanbeon.contracts.api.wallet.ReceiptRequest;
import dev.hanbeon.contracts.api.wallet.ReceiptView;
import dev.hanbeon.contracts.api.wallet.RecoveryView;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Purchases at Google Play and the App Store. */
public record PurchasesApi(ApiConnection api) {
    public ReceiptView present(String buyerId, ReceiptRequest request) {
        return written(
                api.post(path("/admin/wallet/charges?buyerId={}", buyerId), request, newKey()), ReceiptView.class);
    }

    public PagedList<PurchaseView> list(@Nullable PurchaseLedger status) {
        return new PagedList<>(api, "/admin/wallet/purchases", PurchaseView.class).where("status", status);
    }

    public PagedList<PurchaseView> ofMember(String buyerId) {
        return new PagedList<>(api, path("/admin/wallet/purchases?buyerId={}", buyerId), PurchaseView.class);
    }

    public PagedList<PurchaseView> withStoreOrderId(String storeOrderId) {
        return new PagedList<>(api, path("/admin/wallet/purchases?storeOrderId={}", storeOrderId), PurchaseView.class);
    }

    public PurchaseView get(String purchaseId) {
        return read(api.get(path("/admin/wallet/purchases/{}", purchaseId)), PurchaseView.class);
    }

    public PurchaseView lookUp(String purchaseId) {
        return written(
                api.post(path("/admin/wallet/purchases/{}/lookup", purchaseId), Map.of(), newKey()),
                PurchaseView.class);
    }

    public PurchaseView assign(String purchaseId, AssignRequest request) {
        return written(api.post(path("/admin/wallet/purchases/{}/assign", purchaseId), request), PurchaseView.class);
    }

    public PurchaseView reassign(String purchaseId, ReassignRequest request) {
        return written(api.post(path("/admin/wallet/purchases/{}/reassign", purchaseId), request), PurchaseView.class);
    }

    public PurchaseView dismiss(String purchaseId, SignedRequest request) {
        return written(api.post(path("/admin/wallet/purchases/{}/dismiss", purchaseId), request), PurchaseView.class);
    }

    public PagedList<RecoveryView> recoveries() {
        return new PagedList<>(api, "/admin/wallet/recoveries", RecoveryView.class);
    }
}
