package dev.hanbeon.wallet.purchase;

import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.wallet.provider.Platform;
import dev.hanbeon.wallet.provider.PurchaseFacts;
import dev.hanbeon.wallet.provider.PurchaseRef;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Finds a Google purchase by the order number on the member's receipt. Apple needs no such row: its transaction id is
 * what the purchase is keyed by.
 */
public record StoreOrder(String storeOrderId, String purchaseId) implements Stored {
    public static final RowType<StoreOrder> TYPE = RowType.declare("store-order", 1, StoreOrder.class);
    static final Text ID = Text.matching("[\\w.-]{1,100}", "1 to 100 letters, digits, '.', '_' or '-'");

    static @Nullable StoreOrder of(Purchase purchase) {
        PurchaseFacts facts = purchase.evidence().facts();
        String id = facts == null ? null : facts.storeOrderId();
        return purchase.ref().platform() == Platform.GOOGLE && id != null && ID.allows(id)
                ? new StoreOrder(id, purchase.ref().purchaseId())
                : null;
    }

    static void record(Tx tx, Purchase purchase) {
        StoreOrder order = of(purchase);
        if (order != null) {
            tx.putIfAbsent(TYPE, order);
        }
    }

    static Optional<Purchase> find(Ports ports, String storeOrderId) {
        String purchaseId = ports.rows()
                .get(TYPE, keyOf(storeOrderId))
                .map(StoreOrder::purchaseId)
                .orElseGet(() -> PurchaseRef.purchaseIdOf(Platform.APPLE, storeOrderId));
        return ports.rows().get(Purchase.TYPE, Purchase.keyOf(purchaseId));
    }

    private static Key keyOf(String storeOrderId) {
        return new Key("store-order#" + storeOrderId.toUpperCase(Locale.ROOT), "store-order");
    }

    @Override
    public Key key() {
        return keyOf(storeOrderId);
    }
}
