package dev.hanbeon.order.lifecycle;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderRefundRequested;
import dev.hanbeon.contracts.events.OrderRestated;
import dev.hanbeon.contracts.events.OrderRestated.Standing;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.PointsAnswered;
import dev.hanbeon.order.refund.OrderCharge;
import dev.hanbeon.order.refund.OrderRefund;
import dev.hanbeon.order.refund.Share;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.restore.RecentOrders;
import dev.hanbeon.platform.restore.RestoreMark;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Range;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What a restore means for one order. */
public final class RestoredOrders {
    /** An order that waits for a deposit can be days old, and was about to change for all that this table knows. */
    public static final RecentOrders RECENT = new RecentOrders(List.of(RecentOrders.of(
            Order.TYPE,
            Order::orderId,
            order -> order.status().isUnpaid()
                    ? Stream.of(Instant.MAX)
                    : order.history().stream().map(HistoryEntry::at))));

    private RestoredOrders() {}

    /** An order may have been cancelled and refunded in the time that the table has lost. */
    public static void refuseToShipWhileHeld(Tx tx) {
        if (RestoreMark.holds(tx)) {
            throw new Problem(
                    ErrorCode.HELD_AFTER_RESTORE,
                    "The tables were restored, and this order may have been refunded since. Nothing is prepared or"
                            + " shipped until the books have been compared.");
        }
    }

    public static OrderRestated restated(Tx tx, String orderId) {
        Order order = tx.get(Order.TYPE, Order.keyOf(orderId)).orElse(null);
        if (order == null) {
            return OrderRestated.gone(orderId);
        }
        List<OrderRefund> refunds = tx.query(
                        OrderRefund.TYPE,
                        Range.of(order.key().pk(), Range.MAX_LIMIT).startingWith(OrderRefund.PREFIX))
                .toList();
        Standing live = order.status().isUnpaid() ? Standing.UNPAID : Standing.PAID;
        return new OrderRestated(
                orderId,
                order.cancellation() == null ? live : Standing.CANCELLED,
                order.purchase().buyerId(),
                goodsOf(order, refunds),
                moneyOf(order, refunds),
                order.pointsStanding()
                        .word()
                        .map(word -> new OrderRestated.Points(
                                word.points(), word.digitalPoints(), word.step(), word.returned()))
                        .orElse(null));
    }

    /** It was cancelled in the time that this table has lost, or what it had reserved has been taken since. */
    public static void giveUp(Tx tx, String orderId, String service) {
        Audit by = new Audit(
                "hanbeon", "restore", "After a restore, " + service + " no longer stood behind this order.", tx.now());
        tx.get(Order.TYPE, Order.keyOf(orderId))
                .filter(order -> order.status().isUnpaid() || order.status().awaitsShipping())
                .ifPresent(order -> Orders.apply(tx, order, order.cancelAsOperator(true, false, by)));
    }

    /**
     * The wallet's table may be ahead of this one, and have given back points that the order does not know of. Its answer
     * then counts as far as the order has asked, and not at all if the order has yet to decide.
     */
    static Optional<PointsAnswered> asFarAsAsked(Tx tx, Order order, PointsAnswered answer) {
        PointsStanding standing = order.pointsStanding();
        if (standing.couldBeAnswered(answer) || !wasRestored(tx, order)) {
            return Optional.of(answer);
        }
        return standing.word().flatMap(word -> switch (word.step()) {
            case HOLD -> Optional.empty();
            case SPEND ->
                Optional.of(new PointsAnswered(order.orderId(), PointsAnswered.Status.SPENT, word.returned()));
            case RELEASE ->
                answer.status() == PointsAnswered.Status.SPENT
                        ? Optional.empty()
                        : Optional.of(new PointsAnswered(order.orderId(), PointsAnswered.Status.RELEASED, 0));
        });
    }

    /**
     * Payment's table may be behind this one, and book money that the order has counted under another refund's id. So the
     * order's refunds go past its charge only as far as they do in Payment's own books.
     */
    static PaymentRefunded withinTheCharge(Tx tx, Order order, @Nullable OrderRefund known, PaymentRefunded success) {
        Share itself = known == null || known.paid() == null ? Share.NONE : known.paid();
        OrderCharge charge =
                requireNonNullElse(order.charge(), OrderCharge.WHOLE).overpaidBy(success.overpaid());
        Share left = new Share(order.amount() + charge.excess(), order.bill().taxFreeAmount())
                .minus(order.refundTotals().refunded().minus(itself));
        if (success.amount() <= left.amount() || !order.isOwnRefund(success) || !wasRestored(tx, order)) {
            return success;
        }
        long won = Math.max(0, left.amount());
        return new PaymentRefunded(
                success.orderId(),
                success.refundId(),
                success.origin(),
                success.status(),
                null,
                won,
                Math.max(0, Math.min(won, left.taxFreeAmount())),
                success.balance(),
                success.overpaid());
    }

    private static boolean wasRestored(Tx tx, Order order) {
        return RestoreMark.find(tx)
                .filter(mark -> order.createdAt().isBefore(mark.markedAt()))
                .isPresent();
    }

    private static OrderRestated.Goods goodsOf(Order order, List<OrderRefund> refunds) {
        boolean reserved = (order.points() != null && order.points().stockReserved())
                || order.history().stream()
                        .anyMatch(entry ->
                                entry.step() == HistoryEntry.Step.PAYABLE || entry.step() == HistoryEntry.Step.PAID);
        return new OrderRestated.Goods(
                Announcements.created(order).items(),
                reserved,
                refunds.stream()
                        .filter(OrderRefund::restocks)
                        .map(OrderRefund::restockRequest)
                        .toList(),
                order.fulfilment().deduction(),
                order.cancellation() == null || order.cancellation().restock(),
                order.refundTotals().returned(),
                order.fulfilment().withBuyer());
    }

    private static OrderRestated.Money moneyOf(Order order, List<OrderRefund> refunds) {
        List<OrderRefundRequested> owed = refunds.stream()
                .filter(OrderRefund::isOwed)
                .map(OrderRefund::refundRequest)
                .toList();
        return new OrderRestated.Money(
                order.purchase().orderName(),
                order.amount(),
                order.bill().taxFreeAmount(),
                order.createdAt(),
                order.charge() != null && order.amount() > 0,
                owed,
                refunds.stream()
                        .filter(OrderRefund::hasSucceeded)
                        .map(OrderRefund::refundId)
                        .toList(),
                order.dispute() == null ? 0 : order.dispute().sequence(),
                order.disputedAmount(),
                order.refundWait() == null ? 0 : order.refundWait().sequence());
    }
}
