package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.SignedRequest;
import dev.hanbeon.contracts.api.wallet.HoldView;
import dev.hanbeon.contracts.api.wallet.LotView;
import dev.hanbeon.contracts.api.wallet.PointsMonthView;
import dev.hanbeon.contracts.api.wallet.PointsRequest;
import dev.hanbeon.contracts.api.wallet.WalletEntryView;
import dev.hanbeon.contracts.api.wallet.WalletProductRequest;
import dev.hanbeon.contracts.api.wallet.WalletProductView;
import dev.hanbeon.contracts.api.wallet.WalletStanding;
import dev.hanbeon.contracts.api.wallet.WalletView;
import java.time.YearMonth;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Members' points, and what the stores' products are worth. */
public record WalletsApi(ApiConnection api) {
    public boolean isDeployed() {
        return ifDeployed(() -> list(null, null).page(1, null)).isPresent();
    }

    /** A deployment without the wallet has none of its routes. */
    private static <T> Optional<T> ifDeployed(Supplier<T> call) {
        try {
            return Optional.of(call.get());
        } catch (ApiException e) {
            if (e.status() == 404) {
                return Optional.empty();
            }
            throw e;
        }
    }

    public PagedList<WalletView> list(@Nullable WalletStanding status, @Nullable String buyerId) {
        return new PagedList<>(api, "/admin/wallets", WalletView.class)
                .where("status", status)
                .where("buyerId", buyerId);
    }

    /** From the list, since reading the wallet itself would open one for a mistyped id. */
    public Optional<WalletView> find(String buyerId) {
        return list(null, buyerId).first();
    }

    public WalletView open(String buyerId) {
        return read(api.get(path("/admin/wallet?buyerId={}", buyerId)), WalletView.class);
    }

    public PagedList<WalletEntryView> entries(String buyerId) {
        return new PagedList<>(api, path("/admin/wallet/entries?buyerId={}", buyerId), WalletEntryView.class);
    }

    public WalletEntryView grant(String buyerId, PointsRequest request, String idempotencyKey) {
        return written(
                api.post(path("/admin/wallet/grants?buyerId={}", buyerId), request, idempotencyKey),
                WalletEntryView.class);
    }

    public WalletEntryView spend(String buyerId, PointsRequest request, String idempotencyKey) {
        return written(
                api.post(path("/admin/wallet/spends?buyerId={}", buyerId), request, idempotencyKey),
                WalletEntryView.class);
    }

    /** Undoes a spend that no order made. The reply is the new entry. */
    public WalletEntryView reverse(String buyerId, long sequence, SignedRequest request, String idempotencyKey) {
        return written(
                api.post(
                        path("/admin/wallet/entries/{}/reversal?buyerId={}", sequence, buyerId),
                        request,
                        idempotencyKey),
                WalletEntryView.class);
    }

    /** In the order in which they will be spent. */
    public PagedList<LotView> lots(String buyerId) {
        return new PagedList<>(api, path("/admin/wallet/lots?buyerId={}", buyerId), LotView.class);
    }

    /** Empty for an order without points, and until the wallet has heard of the order. */
    public Optional<HoldView> findHold(String orderId) {
        return api.find(path("/admin/wallet/holds/{}", orderId)).map(found -> read(found, HoldView.class));
    }

    /** Empty if the deployment has no wallet. */
    public Optional<PointsMonthView> month(YearMonth month) {
        return ifDeployed(
                () -> read(api.get(path("/admin/wallet/months/{}", month.toString())), PointsMonthView.class));
    }

    public PagedList<WalletProductView> products() {
        return new PagedList<>(api, "/admin/wallet/products", WalletProductView.class);
    }

    public Optional<WalletProductView> findProduct(String productId) {
        return api.find(path("/admin/wallet/products/{}", productId))
                .map(found -> read(found, WalletProductView.class));
    }

    public WalletProductView putProduct(String productId, WalletProductRequest request) {
        return written(api.put(path("/admin/wallet/products/{}", productId), request), WalletProductView.class);
    }
}
