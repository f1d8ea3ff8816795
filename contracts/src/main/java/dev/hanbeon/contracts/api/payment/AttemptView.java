package dev.hanbeon.contracts.api.payment;

import java.time.Instant;

public record AttemptView(
        String tossOrderId, String orderName, long amount, long taxFreeAmount, String customerKey, Instant payBy) {}
