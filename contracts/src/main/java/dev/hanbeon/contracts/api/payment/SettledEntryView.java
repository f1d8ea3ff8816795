package dev.hanbeon.contracts.api.payment;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A money entry, joined to Toss's settlement of it.
 *
 * @param method under which the month counts it; a refund has its charge's
 * @param soldDate the day under which Toss lists the settlement
 */
public record SettledEntryView(
        MoneyEntryView entry,
        PaymentMethod method,
        Settlement settlement,
        @Nullable LocalDate soldDate,
        @Nullable LocalDate paidOutDate,
        FiguresView figures) {
    public enum Settlement {
        SETTLED,
        AWAITED,
        /** An operator has accepted that Toss does not settle it. */
        WRITTEN_OFF,
        PAID_ANOTHER_WAY,
        NOT_IN_WON,
        /** A refund that Toss took back before it settled it. */
        RETURNED,
        UNRECOGNIZED
    }
}
