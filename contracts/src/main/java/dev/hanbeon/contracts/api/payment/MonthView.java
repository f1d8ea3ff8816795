package dev.hanbeon.contracts.api.payment;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A Korean month's money, in won.
 *
 * @param month such as {@code 2027-03}
 * @param asOf the day up to which a payout counts as made
 * @param owed what Toss has yet to pay for this month's entries
 * @param uncounted the days with entries that the figures leave out
 * @param payouts of this month's entries, whenever they are paid
 * @param deposits what Toss pays into the bank during this month, whenever it was sold
 */
public record MonthView(
        String month,
        LocalDate asOf,
        boolean provisional,
        List<Reason> reasons,
        long sales,
        long refunds,
        long net,
        long paidOut,
        long owed,
        FiguresView totals,
        List<Method> methods,
        List<Day> days,
        List<LocalDate> uncounted,
        List<Payout> payouts,
        List<Deposit> deposits) {
    public enum Cause {
        NOT_OVER,
        NOT_COMPARED,
        NOT_SCHEDULED,
        OPEN_DIFFERENCES,
        NOT_FETCHED,
        NOT_SETTLED,
        TEST_KEY,
        REFUNDS_IN_TRANSIT,
        UNRECOGNIZED
    }

    public record Reason(
            Cause cause, List<LocalDate> dates, @Nullable String lastError) {}

    public record Method(PaymentMethod method, FiguresView figures) {}

    public record Day(LocalDate date, long sales, long refunds) {}

    public record Payout(LocalDate date, long amount) {}

    /** @param otherSystems the part of {@code amount} for orders that are not Hanbeon's */
    public record Deposit(LocalDate paidOutDate, LocalDate soldDate, long amount, long otherSystems) {}
}
