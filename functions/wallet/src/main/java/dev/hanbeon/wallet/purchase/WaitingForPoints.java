package dev.hanbeon.wallet.purchase;

import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Page;
import dev.hanbeon.wallet.points.WalletProduct;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Once a product has points, makes the purchases that wait for them due. Stalled and dismissed ones have no timer. */
public final class WaitingForPoints {
    private static final int PAGE = 100;
    private static final List<String> LEDGERS =
            List.of(PurchaseState.UNKNOWN_PRODUCT.name(), Purchase.STALLED, Purchase.DISMISSED);

    private WaitingForPoints() {}

    /** Goes through one page of the ledgers. The product stays due until the last. */
    public static void wake(Ports ports, Key key) {
        WalletProduct product = ports.rows().get(WalletProduct.TYPE, key).orElse(null);
        WalletProduct.Waking waking = product == null ? null : product.waking();
        if (product == null || waking == null || ports.now().isBefore(waking.at())) {
            return;
        }
        Page<Purchase> page = wakePage(ports, product.productId(), waking.next());
        WalletProduct.Waking rest = page.next() == null ? null : new WalletProduct.Waking(ports.now(), page.next());
        ports.update(tx -> tx.get(WalletProduct.TYPE, key)
                .filter(product::equals)
                .ifPresent(unchanged -> tx.put(unchanged.withWaking(rest))));
    }

    /** A product of format 1 woke no stalled or dismissed purchase when it got its points. */
    public static void wakeIfNeverWoken(Tx tx, WalletProduct product) {
        if (product.version() == null) {
            tx.put(product.withVersion(1L).withWaking(new WalletProduct.Waking(tx.now(), null)));
        }
    }

    static Page<Purchase> wakePage(Ports ports, String productId, @Nullable String next) {
        Page<Purchase> page = ports.rows().work(Purchase.TYPE, Purchase.KIND, LEDGERS, PAGE, next);
        for (Purchase listed : page.items()) {
            if (listed.waitsForPointsOf(productId)) {
                Purchases.change(ports, listed.ref(), (tx, row) -> row.hurried(tx.now()));
            }
        }
        return page;
    }
}
