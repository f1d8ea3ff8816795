package dev.hanbeon.contracts.events;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * For the shop too. The refund of a deposit waits until the buyer gives a bank account.
 *
 * @param request counts the times that this order's buyer has been asked
 * @param providerCode why the last account was refused, if one was
 */
public record OrderRefundAccountNeeded(
        String orderId,
        long orderVersion,
        String buyerId,
        @Nullable String merchantOrderId,
        String orderName,
        long amount,
        int request,
        long refundAmount,
        @Nullable String providerCode,
        @Nullable Map<String, String> metadata,
        @Nullable Long pointsAmount)
        implements Event {}
