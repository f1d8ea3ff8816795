package dev.hanbeon.backoffice.facts;

import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.client.PagedList;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderStatus;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** From one instant up to, but without, another. A null end is open. */
public record Period(@Nullable Instant from, @Nullable Instant before) {
    public static final Period ALL_TIME = new Period(null, null);

    /** The orders that were made in it. */
    public PagedList<AdminOrderView> orders(HanbeonClient client, @Nullable OrderStatus status) {
        return client.orders().list(status, from, before);
    }
}
