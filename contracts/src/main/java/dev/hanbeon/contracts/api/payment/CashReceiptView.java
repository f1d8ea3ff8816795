package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * @param amount what stands of it, which is what was issued less what was cancelled
 * @param type absent, like the number, for one that was asked for in Toss's window
 * @param maskedIdentityNumber its last four digits
 * @param issueNumber the tax office's approval number
 */
public record CashReceiptView(
        Status status,
        Origin origin,
        long amount,
        long cancelledAmount,
        @Nullable CashReceiptType type,
        @Nullable String maskedIdentityNumber,
        @Nullable String issueNumber,
        @Nullable String url,
        @Nullable Instant requestedAt,
        @Nullable String failureCode) {
    public enum Status {
        IN_PROGRESS,
        ISSUED,
        CANCELLED,
        FAILED,
        UNRECOGNIZED
    }

    /** Where it was asked for: in Toss's window while paying, or by a request to us afterwards. */
    public enum Origin {
        WINDOW,
        REQUEST,
        UNRECOGNIZED
    }
}
