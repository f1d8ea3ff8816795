package dev.hanbeon.wallet.month;

/** The lines of a month's statement. Every entry belongs to one. */
public enum PointsFlow {
    GRANTED,
    SPENT,
    SPENT_ON_ORDER,
    RETURNED,
    RETURNED_FROM_ORDER,
    EXPIRED,
    TAKEN_BACK
}
