package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;

/**
 * What Toss has settled of one order. Amounts are won, and a refund's are negative.
 *
 * @param differences those that are open or accepted
 */
public record OrderSettlementsView(List<Settled> settled, List<Mismatch> differences) {
    /** @param soldDate the day under which Toss lists it */
    public record Settled(
            String transactionKey, long amount, long fee, long payout, LocalDate soldDate, LocalDate paidOutDate) {}

    /** @param date the day whose comparison holds it */
    public record Mismatch(
            LocalDate date,
            String differenceId,
            Kind kind,
            long ourAmount,
            long tossAmount,
            Instant foundAt,
            boolean accepted) {}

    public enum Kind {
        NOT_PAID_OUT,
        UNKNOWN_PAYOUT,
        PAYOUT_DIFFERS,
        UNRECOGNIZED
    }
}
