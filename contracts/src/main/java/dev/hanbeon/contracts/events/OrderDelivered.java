package dev.hanbeon.contracts.events;

import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** For the shop too. The whole order has arrived, which happens once. */
public record OrderDelivered(
        String orderId,
        long orderVersion,
        String buyerId,
        @Nullable String merchantOrderId,
        String orderName,
        long amount,
        Instant deliveredAt,
        @Nullable Map<String, String> metadata,
        @Nullable Long pointsAmount)
        implements Event {}
