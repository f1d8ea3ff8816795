package dev.hanbeon.order.lifecycle;

import dev.hanbeon.contracts.events.PointsAnswered;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What an order has decided about its points, and what the wallet has answered. It is in the order's row, so that row
 * decides every race between a payment, a refund and a cancellation.
 *
 * @param stockReserved whether Inventory has answered, as the wallet may answer before it or after
 * @param spent whether the order has been paid
 * @param givenBack by partial refunds. A cancellation gives back the rest.
 * @param payAlone whether the order stands on its points without any charge: it never had one, or a partial refund
 *     took the last won and left the points on purpose
 * @param heard the wallet's most advanced answer
 * @param returned the spent points that the wallet says are back
 */
@RecordBuilder
public record OrderPoints(
        boolean stockReserved,
        boolean spent,
        long givenBack,
        boolean payAlone,
        PointsAnswered.@Nullable Status heard,
        long returned)
        implements OrderPointsBuilder.With {

    static OrderPoints asked(boolean payAlone) {
        return new OrderPoints(false, false, 0, payAlone, null, 0);
    }

    /** Answers come in any order, and only {@code HELD} is ever followed by another status. */
    OrderPoints hearing(PointsAnswered answer) {
        boolean open = heard == null || heard == PointsAnswered.Status.HELD;
        return withHeard(open ? answer.status() : heard).withReturned(Math.max(returned, answer.returned()));
    }

    public boolean areHeld() {
        return heard == PointsAnswered.Status.HELD;
    }

    /** Whether the wallet holds none for the order, and never will. */
    boolean areFree() {
        return heard == PointsAnswered.Status.REFUSED || heard == PointsAnswered.Status.RELEASED;
    }
}
