package dev.hanbeon.backoffice.audit;

import static dev.hanbeon.terminal.Format.number;
import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.wallet.HoldView;

/** P9 for one order: the wallet has taken what the order says, and has given back what its refunds say. */
final class PointsRules {

    interface Judge {
        void checkUnless(boolean underWay, String promise, String rule, boolean holds, String otherwise);
    }

    private PointsRules() {}

    static void check(OrderFacts facts, Judge judge) {
        AdminOrderView order = facts.order();
        if (order.pointsAmount() == null) {
            return;
        }
        HoldView hold = facts.hold();
        HoldView.Status status = hold == null ? null : hold.status();
        long taken = hold == null || hold.spendSequence() == null ? 0 : hold.points();
        long returned = hold == null ? 0 : hold.returned();
        boolean asking = facts.pointsWait() != null;

        boolean needsNone = order.status() == OrderStatus.PENDING || facts.isCancelled();
        judge.checkUnless(
                false,
                "P9",
                "points-taken",
                taken == order.pointsAmount() || (taken == 0 && needsNone),
                "It is " + order.status() + " with " + number(order.pointsAmount()) + " points, and the wallet took "
                        + number(taken) + ".");
        judge.checkUnless(
                asking,
                "P9",
                "paid-is-spent",
                !facts.isPaid() || status != HoldView.Status.HELD,
                "It is " + order.status() + ", and its points are only held.");

        long due = facts.isCancelled()
                ? taken
                : facts.orderRefunds().stream()
                        .mapToLong(refund -> requireNonNullElse(refund.points(), 0L))
                        .sum();
        judge.checkUnless(
                asking && returned < due,
                "P9",
                "points-come-back",
                returned == due,
                number(due) + " of its points are due back, and the wallet has given back " + number(returned) + ".");

        long shown = requireNonNullElse(order.refundedPoints(), 0L);
        long spentAndBack = status == HoldView.Status.SPENT ? returned : 0;
        judge.checkUnless(
                asking && shown < spentAndBack,
                "P9",
                "points-books",
                shown == spentAndBack,
                "Order counts " + number(shown) + " points as refunded, and the wallet " + number(spentAndBack) + ".");
    }
}
