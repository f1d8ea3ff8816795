package dev.hanbeon.contracts.events;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** For the shop too. Drop it if you have seen a higher {@code orderVersion} of this order. */
public record OrderPaid(
        String orderId,
        long orderVersion,
        String buyerId,
        @Nullable String merchantOrderId,
        String orderName,
        List<OrderLine> lines,
        List<OrderFee> fees,
        long amount,
        long taxFreeAmount,
        long discountAmount,
        @Nullable Map<String, String> metadata,
        @Nullable Long pointsAmount)
        implements Event {}
