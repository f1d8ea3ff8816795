package dev.hanbeon.backoffice.pricelist;

import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.order.OrderRefundView;
import dev.hanbeon.platform.http.Text;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Finds the SKUs whose shelves have changed without Inventory having heard yet: a parcel has left, or a shipped unit
 * has come back. An import's count already shows that change. If the message came between its plan and its write, it
 * would be carried over like a later parcel, and so be made a second time.
 */
public final class UnsettledStock {
    private static final int LOOKS = 10;
    private static final Duration BETWEEN_LOOKS = Duration.ofMillis(500);

    private record Unheard(String orderId, String sku) {}

    private UnsettledStock() {}

    /** Call it after counting and before reading the stock. It waits a few seconds for what is on its way. */
    public static Set<String> skus(HanbeonClient client) {
        return skus(client, () -> client.api().pause(BETWEEN_LOOKS));
    }

    public static Set<String> skus(HanbeonClient client, Runnable pause) {
        Set<Unheard> unheard = look(client);
        for (int looks = 1; looks < LOOKS && !unheard.isEmpty(); looks++) {
            pause.run();
            // What has left since the first look left after the count, and is carried over like a sale.
            unheard.retainAll(look(client));
        }
        return unheard.stream().map(Unheard::sku).collect(Collectors.toSet());
    }

    private static Set<Unheard> look(HanbeonClient client) {
        Set<Unheard> found = new HashSet<>();
        client.orders().waitingDeductions().stream()
                .forEach(waiting -> waiting.skus().forEach(sku -> found.add(new Unheard(waiting.orderId(), sku))));
        client.orders().waitingRefunds().stream()
                .filter(OrderRefundView::restockPending)
                .forEach(refund -> refund.items().stream()
                        .filter(item -> item.shippedQuantity() != null)
                        .forEach(item -> found.add(new Unheard(refund.orderId(), Text.composed(item.sku())))));
        return found;
    }
}
