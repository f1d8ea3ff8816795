package dev.hanbeon.wallet.points;

/**
 * A balance by kind. Only rewards expire, and they are spent first, so how a change divides between the kinds follows
 * from these two numbers without a look at any lot.
 *
 * @param purchased below 0 it is a debt, and then there are no rewarded points
 */
public record Totals(long purchased, long rewarded) {
    static Totals of(long balance, long rewarded) {
        return new Totals(balance - rewarded, rewarded);
    }

    /** By how much an entry changes the rewarded points. A return goes by its spend, through {@link #rewardedLeftOf}. */
    long rewardedShareOf(PointsEntry.Type type, long points) {
        if (points > 0) {
            return type == PointsEntry.Type.GRANT ? rewardedLeftOf(points, 0) : 0;
        }
        boolean purchasedFirst = type == PointsEntry.Type.REFUND || type == PointsEntry.Type.REASSIGNMENT;
        long wanted = purchasedFirst ? Math.max(0, -points - Math.max(0, purchased)) : -points;
        return -Math.min(rewarded, wanted);
    }

    /** How many of these incoming points become rewarded ones. They first pay any debt, the purchased ones foremost. */
    long rewardedLeftOf(long points, long purchasedPart) {
        return Math.max(0, points - Math.max(purchasedPart, -purchased));
    }

    /** What can be spent, if no more than so many may be purchased points. */
    public long spendable(long purchasedAtMost) {
        return rewarded + Math.min(purchased, purchasedAtMost);
    }
}
