package dev.hanbeon.inventory.stock;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.inventory.StockView;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.upgrade.Upgrade;
import dev.hanbeon.platform.upgrade.UpgradeProgress;
import java.util.Optional;

/**
 * Says whether a SKU's {@code held} can be trusted. Earlier releases did not count it, and did not tell Inventory what
 * had shipped. So one upgrade starts the count in each stock row, and a second adds each reservation and asks Order.
 */
public final class HeldUnits {
    public static final Upgrade START =
            Upgrade.of("count-held-stock", Stock.TYPE, (tx, stock) -> tx.put(stock.counting(tx.now())));

    /** The name of the second upgrade, which must run after {@link #START}. */
    public static final String ADD_RESERVATIONS = "count-held-reservations";

    private final Optional<UpgradeProgress> progress;

    /** Make it before reading the stock, which then has every reservation that the upgrade had added. */
    HeldUnits(Ports ports) {
        progress = ports.rows().get(UpgradeProgress.TYPE, UpgradeProgress.keyOf(ADD_RESERVATIONS));
    }

    StockView view(Stock stock) {
        Long held = doubtOf(stock).isPresent() ? null : stock.held();
        return new StockView(stock.sku(), stock.available(), held, held == null ? null : stock.available() + held);
    }

    long require(Stock stock) {
        doubtOf(stock).ifPresent(doubt -> {
            throw Problem.about(
                    ErrorCode.HELD_NOT_KNOWN,
                    "onHand",
                    "cannot be set yet: " + doubt + ". A count of the units on sale works meanwhile");
        });
        return requireNonNull(stock.held());
    }

    private Optional<String> doubtOf(Stock stock) {
        Stock.Inherited inherited = stock.inherited();
        if (stock.held() == null
                || (inherited != null
                        && progress.filter(made -> made.covers(inherited.since()))
                                .isEmpty())) {
            return Optional.of(
                    "Inventory is still reading the orders from before the upgrade. That takes minutes, or an hour or more for a large shop");
        }
        return inherited == null || inherited.unanswered() == 0
                ? Optional.empty()
                : Optional.of(
                        "Order has yet to say what has shipped of " + inherited.unanswered()
                                + " orders from before the upgrade. That takes seconds, and a lost question is asked again after a minute");
    }
}
