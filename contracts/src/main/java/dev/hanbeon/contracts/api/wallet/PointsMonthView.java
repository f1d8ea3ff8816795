package dev.hanbeon.contracts.api.wallet;

/**
 * What the shop owed in points as a Korean month began and ended, and what moved between the two.
 *
 * @param month such as {@code 2027-03}
 * @param provisional the month is not over, or {@code incomplete}
 * @param incomplete some entries are not in the figures yet
 * @param spentOnOrders the part of {@code total.spent} that orders took
 * @param returnedFromOrders the part of {@code total.returned} that orders gave back
 * @param debtAtEnd what members with a balance below 0 owe the shop. It has already lowered {@code owedAtEnd}.
 */
public record PointsMonthView(
        String month,
        boolean provisional,
        boolean incomplete,
        PointsFiguresView purchased,
        PointsFiguresView rewarded,
        PointsFiguresView total,
        long spentOnOrders,
        long returnedFromOrders,
        long debtAtEnd) {}
