package dev.hanbeon.order.lifecycle;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.order.LineUnits;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.OrderDisputeNoted;
import dev.hanbeon.contracts.events.OrderExpiryRequested;
import dev.hanbeon.contracts.events.OrderWaitNoted;
import dev.hanbeon.contracts.events.PaymentFailed;
import dev.hanbeon.contracts.events.PaymentRefundWaiting;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.PointsAnswered;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.events.ReturnedItem;
import dev.hanbeon.order.lifecycle.HistoryEntry.Step;
import dev.hanbeon.order.pricing.Bill;
import dev.hanbeon.order.refund.OrderCharge;
import dev.hanbeon.order.refund.OrderRefund;
import dev.hanbeon.order.refund.RefundTotals;
import dev.hanbeon.order.refund.Share;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.rows.Announcing;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.Owner;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * An order, and every transition that it can make: {@code PENDING → AWAITING_PAYMENT → PAID → PREPARING → SHIPPED →
 * DELIVERED}, or {@code CANCELLED} before it ships. Messages come in any order and any number of times, so each
 * transition is defined for every status.
 *
 * @param request the fingerprint of the request that placed it; absent if its key has a row of its own for that
 * @param recipient personal data, which no other row and no event holds
 * @param firstRecipientDigest absent until the recipient is changed; see {@link FirstRecipient}
 * @param version the {@code orderVersion} of its events. Fulfilment leaves it alone, so a repeated {@code order.paid}
 *     equals the first.
 * @param payBy the first deadline; Payment moves its own when the buyer opens an attempt
 * @param reminder when the order next acts by itself
 * @param stalled present if it waited so long for Inventory that it asked again
 * @param shipment only in a row from before format 3; see {@link UnlistedParcel}
 * @param parcels absent until one has left; read them through {@link #fulfilment}
 * @param points absent unless points pay some of it; read them through {@link #pointsStanding}
 */
@RecordBuilder
public record Order(
        String orderId,
        @Nullable String request,
        OrderTerms purchase,
        @Nullable Recipient recipient,
        @Nullable String firstRecipientDigest,
        Status status,
        long version,
        @Nullable Instant payBy,
        @Nullable Reminder reminder,
        @Nullable Boolean stalled,
        @Nullable OrderCharge charge,
        @Nullable Cancellation cancellation,
        @Nullable Shipment shipment,
        @Nullable List<Parcel> parcels,
        @Nullable Dispute dispute,
        @Nullable OrderPoints points,
        @Nullable RefundWait refundWait,
        List<HistoryEntry> history)
        implements Announcing, OrderBuilder.With {
    public static final RowType<Order> TYPE = RowType.declare("order", 7, Order.class);

    /** Its kind in the due and work indexes. */
    public static final String KIND = "order";

    public enum Status {
        PENDING,
        AWAITING_PAYMENT,
        PAID,
        PREPARING,
        SHIPPED,
        DELIVERED,
        CANCELLED;

        boolean isUnpaid() {
            return this == PENDING || this == AWAITING_PAYMENT;
        }

        boolean awaitsShipping() {
            return this == PAID || this == PREPARING;
        }

        public boolean hasShipped() {
            return this == SHIPPED || this == DELIVERED;
        }
    }

    public static Transition place(
            String orderId,
            OrderTerms purchase,
            @Nullable Recipient recipient,
            @Nullable Audit by,
            Instant now,
            Duration timeout) {
        Order order = OrderBuilder.builder()
                .orderId(orderId)
                .purchase(purchase)
                .recipient(recipient)
                .status(Status.PENDING)
                .version(1)
                .points(
                        purchase.bill().points() == null
                                ? null
                                : OrderPoints.asked(purchase.bill().amount() == 0))
                .reminder(Reminder.firstAt(now.plus(timeout)))
                .history(List.of(HistoryEntry.of(Step.CREATED, now, by)))
                .build();
        return Transition.to(order, Announcements.created(order));
    }

    /** As its first reply showed it, but for the recipient. */
    public Order asPlaced(Duration timeout) {
        return place(orderId, purchase, null, history.get(0).by(), createdAt(), timeout)
                .order();
    }

    /** Its question or Inventory's answer may be lost. The deadline stays as it is. */
    Transition askAgainForStock() {
        return status == Status.PENDING && (points == null || !points.stockReserved())
                ? Transition.to(withStalled(true), Announcements.created(this))
                : unchanged();
    }

    Transition onStockReserved(Instant now, Duration timeout) {
        if (status != Status.PENDING) {
            return unchanged();
        }
        Order reserved = changingPoints(known -> known.withStockReserved(true));
        return points == null || points.areHeld() ? reserved.becomePayable(now, timeout) : Transition.to(reserved);
    }

    Transition onPointsAnswered(PointsAnswered answer, Instant now, Duration timeout) {
        if (points == null || !pointsStanding().couldBeAnswered(answer)) {
            // The two services disagree about somebody's points, which must reach an operator.
            throw new IllegalStateException("Order " + orderId + " has asked nothing that leads to " + answer);
        }
        OrderPoints heard = points.hearing(answer);
        Order order = withPoints(heard);
        if (heard.returned() > points.returned()) {
            order = order.noting(
                    HistoryEntry.of(Step.POINTS_RETURNED, now).withPoints(heard.returned() - points.returned()));
        } else if (points.areHeld() && heard.areFree()) {
            order = order.noting(HistoryEntry.of(Step.POINTS_RELEASED, now).withPoints(bill().pointsAmount()));
        } else if (!points.areHeld() && heard.areHeld()) {
            order = order.noting(HistoryEntry.of(Step.POINTS_HELD, now).withPoints(bill().pointsAmount()));
        }
        if (status != Status.PENDING) {
            return Transition.to(order);
        }
        if (heard.areFree()) {
            return order.cancel(Cancellation.because(CancelReason.INSUFFICIENT_POINTS), now, null);
        }
        return heard.stockReserved() ? order.becomePayable(now, timeout) : Transition.to(order);
    }

    /** Its stock is reserved, and any points are held. */
    private Transition becomePayable(Instant now, Duration timeout) {
        if (amount() == 0 || charge != null) {
            return pay(now);
        }
        Instant deadline = now.plus(timeout);
        Order payable = announcing(Status.AWAITING_PAYMENT)
                .withPayBy(deadline)
                .withReminder(Reminder.firstAt(deadline))
                .noting(HistoryEntry.of(Step.PAYABLE, now));
        return Transition.to(payable, Announcements.payable(payable, now, deadline));
    }

    Transition onStockRejected(List<String> shortSkus, Instant now) {
        return status == Status.PENDING
                ? cancel(Cancellation.because(CancelReason.OUT_OF_STOCK).withShortSkus(shortSkus), now, null)
                : unchanged();
    }

    Transition onStockReleased() {
        return answered(heard -> heard.withStockReleased(true));
    }

    Transition onStockHoldExpired() {
        if (status.isUnpaid()) {
            return unchanged();
        }
        return Transition.to(this, cancellation == null ? Announcements.paid(this) : Announcements.cancelled(this));
    }

    Transition onPaymentCompleted(long chargedAmount, Instant now) {
        if (chargedAmount != amount() || amount() == 0) {
            // Payment charges only what was priced. This must reach an operator, and must never ship an order.
            throw new IllegalStateException(
                    "Order " + orderId + " costs " + amount() + " but was charged " + chargedAmount);
        }
        if (status == Status.AWAITING_PAYMENT) {
            return withCharge(charge == null ? OrderCharge.WHOLE : charge).pay(now);
        }
        return charged(now);
    }

    Transition onPaymentFailed(PaymentFailed.Reason reason, Instant now) {
        // Payment closes the payment of a live order only because its time is up.
        CancelReason cause =
                reason == PaymentFailed.Reason.DECLINED ? CancelReason.PAYMENT_FAILED : CancelReason.EXPIRED;
        Transition ended = status.isUnpaid() ? cancel(Cancellation.because(cause), now, null) : unchanged();
        return ended.then(order -> order.answered(heard -> heard.withPaymentAnswered(true)));
    }

    /**
     * @param known this refund as it stood before, if it was asked for here or has been heard of
     * @param restock whether the units go on sale, should this refund cancel the order
     */
    Transition onRefund(PaymentRefunded refund, @Nullable OrderRefund known, boolean restock, Instant now) {
        Transition result = unchanged();
        if (isOwnRefund(refund)) {
            // Any result proves a charge, even if payment.completed never comes.
            result = charged(now).then(order -> switch (refund.status()) {
                case SUCCEEDED -> order.refunded(refund, known, restock, now);
                case FAILED -> order.refundFailed(refund, now);
                case WITHDRAWN -> order.refundWithdrawn(refund, known, now);
            });
            if (refund.refundId().equals(PaymentRefunded.FULL)) {
                result = result.then(order -> order.answered(heard -> heard.withPaymentAnswered(true)));
            }
        }
        if (refund.status() != PaymentRefunded.Status.SUCCEEDED) {
            return result;
        }
        List<ReturnedItem> returned = known == null ? List.of() : known.items();
        Share paid = OrderRefund.paidBy(refund);
        long pointsBack = known == null ? 0 : known.points();
        return result.then(order -> Transition.to(
                order, Announcements.refunded(order, refund.refundId(), refund.origin(), paid, pointsBack, returned)));
    }

    /** Every message is answered, and only the one with the highest sequence holds. */
    Transition onDispute(Dispute told, Instant now) {
        Order order = dispute == null || told.sequence() > dispute.sequence() ? withDispute(told) : this;
        long missing = order.disputedAmount();
        if (missing != disputedAmount()) {
            order = order.noting(
                    missing == 0
                            ? HistoryEntry.of(Step.DISPUTE_ENDED, now)
                            : HistoryEntry.of(Step.DISPUTED, now).withAmount(missing));
        }
        return Transition.to(order, new OrderDisputeNoted(orderId, told.sequence()));
    }

    /** Like a dispute, it is always answered, and the highest sequence holds. The buyer hears of each request once. */
    Transition onRefundWaiting(PaymentRefundWaiting told) {
        RefundWait known = refundWait == null ? RefundWait.NONE : refundWait;
        OrderWaitNoted noted = new OrderWaitNoted(orderId, told.sequence());
        if (told.sequence() <= known.sequence()) {
            return Transition.to(this, noted);
        }
        PaymentRefundWaiting.AccountNeeded need = told.accountNeeded();
        int request = need == null ? known.request() : need.request();
        Transition heard = Transition.to(
                withRefundWait(new RefundWait(told.sequence(), need != null, request, told.fromConsole())), noted);
        return need == null || request == known.request()
                ? heard
                : heard.then(order -> Transition.to(order, Announcements.accountNeeded(order, need)));
    }

    public boolean needsRefundAccount() {
        return refundWait != null && refundWait.needsAccount();
    }

    /** The charge that a partial refund would come out of. A free order's has nothing in it. */
    public OrderCharge refundableCharge() {
        return switch (status) {
            case PAID, PREPARING, SHIPPED, DELIVERED -> charge == null ? OrderCharge.WHOLE : charge;
            case PENDING, AWAITING_PAYMENT, CANCELLED ->
                throw refusal(ErrorCode.ORDER_STATUS_CONFLICT, "a partial refund needs one from PAID to DELIVERED");
        };
    }

    /**
     * Leaves the status and the version alone, unless it takes the last units that a parcel left behind, or the last
     * points that carried the order. Its points go back now, like its units, whatever becomes of its money.
     */
    public Transition onRefundAccepted(String refundId, OrderRefund.Accepted refund) {
        Step step = refund.isFree() ? Step.REFUNDED : Step.REFUND_REQUESTED;
        boolean takesLastWon =
                !refund.isFree() && refund.share().amount() == refundable().amount();
        Order order = withCharge(refundableCharge().promising(refund.share(), refund.items()))
                .changingPoints(known -> known.withGivenBack(known.givenBack() + refund.pointsBack())
                        .withPayAlone(known.payAlone() || takesLastWon))
                .noting(HistoryEntry.of(step, refund.by())
                        .withRefundId(refundId)
                        .withAmount(refund.share().amount())
                        .withPoints(refund.points()));
        Transition accepted = refund.isFree()
                ? Transition.to(
                        order,
                        Announcements.refunded(
                                order,
                                refundId,
                                RefundOrigin.OPERATOR,
                                Share.NONE,
                                refund.pointsBack(),
                                refund.items()))
                : Transition.to(order);
        return fulfilment().isCompletedBy(refund.items())
                ? accepted.then(rest -> rest.complete(refund.by()))
                : accepted.then(rest -> rest.cancelIfAllIsBack(
                        !refund.keepsAllOffSale(), refund.by().at()));
    }

    /** The last parcel is announced again as {@code complete}, since the refund's own event may be days away. */
    private Transition complete(Audit by) {
        Parcel last = fulfilment().lastParcel().revised();
        Order order = fulfilment().replacing(last).reaching(Status.SHIPPED, Step.SHIPPED, by);
        return Transition.to(order, Announcements.shipped(order, last));
    }

    Transition onDue(Instant now) {
        if (reminder == null || !reminder.isDue(now)) {
            return unchanged();
        }
        Order asking = withReminder(reminder.next(now));
        return switch (status) {
            case PENDING -> cancel(Cancellation.because(CancelReason.EXPIRED), now, null);
            // Only Payment knows whether a charge is in flight, so time alone never cancels a payable order.
            case AWAITING_PAYMENT -> Transition.to(asking, new OrderExpiryRequested(orderId));
            case CANCELLED -> Transition.to(asking, Announcements.cancelled(this));
            case PAID, PREPARING, SHIPPED, DELIVERED -> unchanged();
        };
    }

    public Transition cancelAsBuyer(Instant now) {
        return switch (status) {
            case PENDING, AWAITING_PAYMENT, PAID -> cancel(Cancellation.because(CancelReason.BUYER), now, null);
            case CANCELLED -> unchanged();
            case PREPARING, SHIPPED, DELIVERED ->
                throw refusal(ErrorCode.ORDER_NOT_CANCELLABLE, "a buyer may cancel only before PREPARING");
        };
    }

    public Transition cancelAsOperator(boolean restock, boolean onlyUnshipped, Audit by) {
        if (onlyUnshipped
                && status == Status.PREPARING
                && !fulfilment().parcels().isEmpty()) {
            throw refusal(ErrorCode.ORDER_NOT_CANCELLABLE, "a parcel of it has left");
        }
        return switch (status) {
            case PENDING, AWAITING_PAYMENT, PAID, PREPARING ->
                cancel(Cancellation.because(CancelReason.OPERATOR).withRestock(restock), by.at(), by);
            case CANCELLED -> {
                requireNonNull(cancellation).refuseOtherRestock(restock, entryOf(Step.CANCELLED));
                yield unchanged();
            }
            case SHIPPED, DELIVERED ->
                throw refusal(ErrorCode.ORDER_NOT_CANCELLABLE, "it can be cancelled only before SHIPPED");
        };
    }

    /** A repeat is answered in any status, as the first reply may have been lost just before the order was prepared. */
    public Transition sendTo(Recipient given, Instant now, @Nullable Audit by) {
        if (given.equals(recipient)) {
            return unchanged();
        }
        return switch (status) {
            case PENDING, AWAITING_PAYMENT, PAID ->
                Transition.to(withFirstRecipientDigest(firstRecipient().digest())
                        .withRecipient(given)
                        .noting(HistoryEntry.of(Step.RECIPIENT_CHANGED, now, by)));
            case PREPARING, SHIPPED, DELIVERED, CANCELLED ->
                throw refusal(ErrorCode.ORDER_STATUS_CONFLICT, "its recipient can be changed only before PREPARING");
        };
    }

    public Transition prepare(Audit by) {
        fulfilment().refuseIfBlocked();
        return switch (status) {
            case PAID -> Transition.to(reaching(Status.PREPARING, Step.PREPARING, by));
            case PREPARING, SHIPPED, DELIVERED -> unchanged();
            case PENDING, AWAITING_PAYMENT, CANCELLED ->
                throw refusal(ErrorCode.ORDER_STATUS_CONFLICT, "only a PAID order can be prepared");
        };
    }

    /** Sends all that is left. Once that is nothing, another carrier or tracking number corrects the last parcel's. */
    public Transition ship(Shipment tracking, Audit by) {
        fulfilment().refuseIfBlocked();
        return switch (status) {
            case PREPARING -> send(List.of(), tracking, by);
            case SHIPPED, DELIVERED -> correct(fulfilment().lastParcel().shipmentId(), tracking, by);
            case PENDING, AWAITING_PAYMENT, PAID, CANCELLED ->
                throw refusal(ErrorCode.ORDER_STATUS_CONFLICT, "only a PREPARING order can be shipped");
        };
    }

    /** @param items none for all that is left */
    public Transition send(List<LineUnits> items, Shipment tracking, Audit by) {
        fulfilment().refuseIfBlocked();
        Order sent = switch (status) {
            case PAID -> prepare(by).order().fulfilment().sending(items, tracking, by.at());
            case PREPARING -> fulfilment().sending(items, tracking, by.at());
            case SHIPPED, DELIVERED -> throw refusal(ErrorCode.NOTHING_TO_SHIP, "no unit is left to ship");
            case PENDING, AWAITING_PAYMENT, CANCELLED ->
                throw refusal(ErrorCode.ORDER_STATUS_CONFLICT, "only a PAID or PREPARING order can send a parcel");
        };
        Order order = sent.fulfilment().unshippedQuantity() == 0
                ? sent.reaching(Status.SHIPPED, Step.SHIPPED, by)
                : sent.noting(HistoryEntry.of(Step.PARCEL_SENT, by));
        return Transition.to(
                order, Announcements.shipped(order, order.fulfilment().lastParcel()));
    }

    /** In any status, as a parcel travels on when the rest of its order is cancelled. */
    public Transition correct(String shipmentId, Shipment tracking, Audit by) {
        Parcel known = fulfilment().parcel(shipmentId);
        Parcel parcel = known.corrected(tracking);
        Order order = fulfilment().replacing(parcel).noting(HistoryEntry.of(Step.TRACKING_CHANGED, by));
        return parcel.equals(known) ? unchanged() : Transition.to(order, Announcements.shipped(order, parcel));
    }

    public Transition deliver(Audit by) {
        return switch (status) {
            case SHIPPED ->
                Transition.to(reaching(Status.DELIVERED, Step.DELIVERED, by), Announcements.delivered(this, by.at()));
            case DELIVERED -> unchanged();
            case PENDING, AWAITING_PAYMENT, PAID, PREPARING, CANCELLED ->
                throw refusal(ErrorCode.ORDER_STATUS_CONFLICT, "only a SHIPPED order can be delivered");
        };
    }

    private Transition pay(Instant now) {
        Order paid = announcing(Status.PAID)
                .changingPoints(held -> held.withSpent(true))
                .withReminder(null)
                .noting(HistoryEntry.of(Step.PAID, now));
        return Transition.to(paid, Announcements.paid(paid));
    }

    private Transition cancel(Cancellation why, Instant now, @Nullable Audit by) {
        Order cancelled = announcing(Status.CANCELLED)
                .withCancellation(why)
                .withReminder(Reminder.askedAt(now))
                .noting(HistoryEntry.of(Step.CANCELLED, now, by));
        return Transition.to(cancelled, Announcements.cancelled(cancelled));
    }

    /** A cancelled order stops asking once both Inventory and Payment have answered. */
    private Transition answered(UnaryOperator<Cancellation> answer) {
        if (cancellation == null) {
            return unchanged();
        }
        Cancellation heard = answer.apply(cancellation);
        return Transition.to(withCancellation(heard)
                .withReminder(heard.stockReleased() && heard.paymentAnswered() ? null : reminder));
    }

    private Transition refunded(PaymentRefunded refund, @Nullable OrderRefund known, boolean restock, Instant now) {
        OrderCharge heard = requireNonNull(charge).overpaidBy(refund.overpaid());
        Order order = this;
        if (known == null || !known.hasSucceeded()) {
            heard = heard.settling(known == null ? Share.NONE : known.promised(), OrderRefund.paidBy(refund));
            order = noting(HistoryEntry.ofResult(Step.REFUNDED, now, refund));
        }
        return order.withCharge(refund.leavesNoBalance() ? heard.emptied() : heard)
                .cancelIfAllIsBack(restock, now);
    }

    /** A charge that is emptied elsewhere, as in Toss's console, ends the order, and its points go back with that. */
    private Transition cancelIfAllIsBack(boolean restock, Instant now) {
        boolean noCharge = amount() == 0 ? points != null : isChargeRefunded();
        return noCharge && !pointsStanding().carryTheOrder() && cancellation == null && !status.hasShipped()
                ? cancel(Cancellation.because(CancelReason.REFUNDED).withRestock(restock), now, null)
                : unchanged();
    }

    /** Payment repeats a result, so the history takes each cause of a refund's failure once. */
    private Transition refundFailed(PaymentRefunded refund, Instant now) {
        return history.stream().anyMatch(entry -> entry.records(refund))
                ? unchanged()
                : Transition.to(noting(HistoryEntry.ofResult(Step.REFUND_FAILED, now, refund)));
    }

    /** The money can be refunded again. The units and points stay returned, as they may have been sold or spent since. */
    private Transition refundWithdrawn(PaymentRefunded refund, @Nullable OrderRefund known, Instant now) {
        return known == null || !known.isOwed()
                ? unchanged()
                : withCharge(requireNonNull(charge).settling(known.promised(), Share.NONE))
                        .changingPoints(left -> left.withPayAlone(false))
                        .noting(HistoryEntry.ofResult(Step.REFUND_WITHDRAWN, now, refund))
                        .cancelIfAllIsBack(true, now);
    }

    /** A cancellation that was announced as uncharged is announced once more, under a version that replaces it. */
    private Transition charged(Instant now) {
        if (charge != null) {
            return unchanged();
        }
        Order order = withCharge(OrderCharge.WHOLE).noting(HistoryEntry.of(Step.CHARGED, now));
        if (cancellation == null) {
            return Transition.to(order);
        }
        Order corrected = order.announcing(status);
        return Transition.to(corrected, Announcements.cancelled(corrected));
    }

    private Order reaching(Status next, Step step, Audit by) {
        return withStatus(next).noting(HistoryEntry.of(step, by));
    }

    private Order changingPoints(UnaryOperator<OrderPoints> change) {
        return points == null ? this : withPoints(change.apply(points));
    }

    private Transition unchanged() {
        return Transition.to(this);
    }

    Problem refusal(ErrorCode code, String rule) {
        return new Problem(code, "The order is " + status + ", and " + rule + ".");
    }

    /** Whatever is announced as the order's status takes a new version, which replaces the earlier ones. */
    private Order announcing(Status next) {
        return withStatus(next).withVersion(version + 1);
    }

    private Order noting(HistoryEntry entry) {
        return withHistory(entry.appendedTo(history));
    }

    /** An orphan belongs to another charge, and a free order has none. */
    boolean isOwnRefund(PaymentRefunded refund) {
        return refund.origin() != RefundOrigin.ORPHAN && amount() > 0;
    }

    /** Exactly these orders have a compensation. */
    public boolean isChargedAndCancelled() {
        return charge != null && amount() > 0 && cancellation != null;
    }

    public boolean isChargeRefunded() {
        return charge != null && charge.fullyRefunded();
    }

    /** What a new partial refund may take. */
    public Share refundable() {
        return status.isUnpaid() || cancellation != null
                ? Share.NONE
                : refundableCharge().refundable(bill());
    }

    public RefundTotals refundTotals() {
        return charge == null ? RefundTotals.NONE : charge.totals();
    }

    /** 0 unless Toss contradicts the charge. */
    public long disputedAmount() {
        return dispute == null ? 0 : dispute.missingAmount();
    }

    public Fulfilment fulfilment() {
        return new Fulfilment(this);
    }

    public FirstRecipient firstRecipient() {
        return new FirstRecipient(this);
    }

    public PointsStanding pointsStanding() {
        return new PointsStanding(this);
    }

    public Bill bill() {
        return purchase.bill();
    }

    public long amount() {
        return bill().amount();
    }

    /** An order from the shop's server names who placed it. */
    boolean wasPlacedByBuyer() {
        return history.get(0).by() == null;
    }

    public Instant createdAt() {
        return history.get(0).at();
    }

    /** Of a step that it is known to have taken. */
    HistoryEntry entryOf(Step step) {
        return history.stream()
                .filter(entry -> entry.step() == step)
                .findFirst()
                .orElseThrow();
    }

    public static Key keyOf(String orderId) {
        return new Key("order#" + orderId, "order");
    }

    /** The name of a buyer's list in the owner index. */
    public static String listOf(String buyerId) {
        return "orders#" + buyerId;
    }

    @Override
    public @Nullable Event news() {
        return Announcements.news(this);
    }

    @Override
    public Key key() {
        return keyOf(orderId);
    }

    @Override
    public @Nullable Due due() {
        return reminder == null ? null : new Due(KIND, reminder.at());
    }

    @Override
    public Owner owner() {
        return new Owner(listOf(purchase.buyerId()), createdAt());
    }

    @Override
    public Work work() {
        return new Work(KIND, status.name(), createdAt());
    }
}
