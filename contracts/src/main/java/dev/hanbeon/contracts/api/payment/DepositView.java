package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An attempt's virtual account, as operators see it.
 *
 * @param closeAt our deadline, or when the order was cancelled
 * @param lapsesAt the due date at Toss
 * @param seenAt when a lookup first showed the deposit that stands
 * @param countsAt when that deposit's hold ends, while it is {@code HELD}
 * @param reversals the deposits that a bank took back
 */
public record DepositView(
        Stage stage,
        String bankCode,
        String accountNumber,
        Instant closeAt,
        @Nullable Instant lapsesAt,
        @Nullable Instant seenAt,
        @Nullable Instant countsAt,
        long reversals,
        @Nullable Instant inDoubtSince) {
    public enum Stage {
        AWAITED,
        HELD,
        CLOSING,
        COUNTED,
        GIVEN_UP,
        UNRECOGNIZED
    }
}
