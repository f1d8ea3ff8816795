package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where a buyer is to send the order's amount, and by when.
 *
 * @param depositSeenAt present while a deposit has arrived and does not count yet
 */
public record VirtualAccountView(
        String bankCode,
        String accountNumber,
        Instant dueAt,
        @Nullable Instant depositSeenAt) {}
