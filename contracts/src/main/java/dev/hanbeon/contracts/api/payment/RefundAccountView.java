package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * The account to which a deposit is refunded. The number and the name are masked.
 *
 * @param providerCode why it is {@code REFUSED}
 */
public record RefundAccountView(
        String bank,
        String accountNumber,
        String holderName,
        Status status,
        @Nullable String providerCode,
        Instant givenAt) {
    public enum Status {
        ON_FILE,
        REFUSED,
        UNRECOGNIZED
    }
}
