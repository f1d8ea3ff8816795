package dev.hanbeon.contracts.events;

/**
 * How an order's points stand in the wallet. It answers every {@link OrderPointsRequested}.
 *
 * @param returned with {@code SPENT}, all the points that have gone back so far
 */
public record PointsAnswered(String orderId, Status status, long returned) implements Event {

    public enum Status {
        HELD,
        /** There were too few. The order holds none and never will. */
        REFUSED,
        SPENT,
        /** The order holds none and never will. */
        RELEASED
    }
}
