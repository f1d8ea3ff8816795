package dev.hanbeon.contracts.events;

/**
 * Order's whole word on an order's points, which it repeats until {@link PointsAnswered} agrees. The word only moves on,
 * so a repeated or late one changes nothing. An order without points sends none.
 *
 * @param buyerId the anonymous id once the order is erased
 * @param digitalPoints the part of {@code points} that pays for digital goods. No more may be purchased points.
 * @param returned with {@code SPEND}, all the points that have been given back so far
 */
public record OrderPointsRequested(
        String orderId, String buyerId, long points, long digitalPoints, Step step, long returned) implements Event {

    /** {@code HOLD} is followed by one of the other two, and never by both. */
    public enum Step {
        HOLD,
        /** The order is paid. It is said only of points that are held, and cannot be refused. */
        SPEND,
        /** The order was cancelled unpaid. */
        RELEASE
    }

    public OrderPointsRequested {
        if (points < 1 || digitalPoints < 0 || digitalPoints > points || returned < 0 || returned > points) {
            throw new IllegalArgumentException("points must be positive and hold digitalPoints and returned");
        }
    }
}
