package dev.hanbeon.contracts.api.order;

import dev.hanbeon.contracts.events.OrderFee;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an order would cost if it were placed at this moment.
 *
 * @param freeFrom set while the cart pays a shipping fee that a larger one would not
 * @param digitalPoints how many of the points may be purchased ones
 */
public record QuoteView(
        String orderName,
        List<OrderItemView> items,
        List<OrderFee> fees,
        List<String> couponCodes,
        long amount,
        long taxFreeAmount,
        long discountAmount,
        @Nullable Long freeFrom,
        @Nullable Long pointsAmount,
        @Nullable Long digitalPoints) {}
