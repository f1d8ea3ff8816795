package dev.hanbeon.showcase.shop;

import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.wallet.PointsRequest;
import dev.hanbeon.contracts.api.wallet.WalletView;
import java.time.Duration;
import java.util.Optional;

/** A visitor's points, and a gift of some to try them with. */
public record Rewards(HanbeonClient admin) {
    public static final long GIFT = 5_000;

    /** One press of the panel's longest step shows it expire. */
    private static final Duration GIFT_LASTS = Duration.ofDays(1);

    /** Empty if the stack has no wallet, or it does not answer. The shop then sells without points. */
    static Optional<WalletView> walletOf(ShopVisit visit) {
        try {
            return Optional.of(visit.buyer().calls().wallet());
        } catch (ApiException e) {
            return Optional.empty();
        }
    }

    void give(ShopVisit visit) {
        PointsRequest gift = new PointsRequest(
                GIFT,
                "A gift from the sample shop",
                "sample-shop",
                null,
                visit.now().plus(GIFT_LASTS));
        admin.wallets().grant(visit.buyer().buyerId(), gift, ApiConnection.newKey());
    }
}
