package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** @param depositHours how long a virtual account would be waited for; absent if the shop offers none */
public record AttemptView(
        String tossOrderId,
        String orderName,
        long amount,
        long taxFreeAmount,
        String customerKey,
        Instant payBy,
        @Nullable Long depositHours) {}
