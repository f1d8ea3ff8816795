package dev.hanbeon.payment.books;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.events.OrderPayable;
import dev.hanbeon.contracts.events.OrderRestated;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.RestatementAnswered;
import dev.hanbeon.contracts.events.RestoreAnswered;
import dev.hanbeon.contracts.events.RestoreAsked;
import dev.hanbeon.payment.checkout.OrderEvents;
import dev.hanbeon.payment.checkout.Outcomes;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.GoneOrder;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.VirtualAccount;
import dev.hanbeon.payment.lost.LostCharge;
import dev.hanbeon.payment.lost.LostCharges;
import dev.hanbeon.payment.recheck.ChargeDispute;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.payment.refund.RestoredRefunds;
import dev.hanbeon.platform.ports.Ids;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.restore.RecentOrders;
import dev.hanbeon.platform.restore.RestoreMark;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Page;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Payment's part in the roll call after a restore. */
public final class RestoredPayments {
    private static final String SERVICE = "payment";

    /** By then the nightly comparison has found any charge that Toss's list showed late. */
    private static final Duration TIME_TO_FIND_A_CHARGE = Duration.ofDays(2);

    private static final RecentOrders RECENT = new RecentOrders(List.of(
            RecentOrders.of(Payment.TYPE, Payment::orderId, RestoredPayments::changesOf),
            RecentOrders.of(
                    Refund.TYPE,
                    Refund::orderId,
                    refund -> Stream.of(
                            refund.entry().since(),
                            refund.result() == null ? null : refund.result().at()))));

    private RestoredPayments() {}

    /** It hears every question, so that operators see where the roll call stands. */
    public static void onAsked(Ports ports, RestoreAsked question) {
        boolean asked = question.service().equals(SERVICE);
        boolean names = question.step() == RestoreAsked.Step.NAME_ORDERS;
        Optional<BooksCheck> check = ports.transact(tx -> RestoreMark.find(tx).map(mark -> hear(tx, mark, question)));
        boolean ready = asked
                && check.map(now -> names ? now.hasReadToss() : now.stage() == BooksCheck.Stage.DONE)
                        .orElse(true);
        Page<String> named =
                ready && names ? RECENT.page(ports, question.since(), question.cursor()) : new Page<>(List.of(), null);
        ports.update(tx -> {
            boolean released = !RestoreMark.holds(tx);
            if (ready || released) {
                tx.emit(new RestoreAnswered(
                        question.restoreId(), question.round(), SERVICE, ready, named.items(), named.next(), released));
            }
        });
    }

    /** It answers only once the two agree. Until then Order restates the order, as it then stands. */
    public static void onRestated(Ports ports, OrderRestated order) {
        ports.update(tx -> {
            OrderRestated.Money money = order.money();
            if (money == null) {
                forget(tx, order.orderId());
            } else if (!agree(tx, order, money, ports.ids())) {
                return;
            }
            boolean cancelledHere = new RefundLedger(tx, order.orderId())
                    .find(PaymentRefunded.FULL)
                    .filter(full -> !full.hasSucceeded())
                    .isPresent();
            tx.emit(new RestatementAnswered(
                    order.orderId(), SERVICE, cancelledHere && order.standing().isLive()));
        });
    }

    private static BooksCheck hear(Tx tx, RestoreMark mark, RestoreAsked question) {
        BooksCheck check = BooksCheck.of(tx, mark);
        RestoreAsked last = check.heard();
        if (last == null || !last.restoreId().equals(question.restoreId()) || last.round() <= question.round()) {
            check = check.withHeard(question);
        }
        if (question.step() == RestoreAsked.Step.FINISH && check.stage() == BooksCheck.Stage.ROLL_CALL) {
            check = check.reached(null);
        }
        tx.put(check);
        return check;
    }

    /** Its charge is not refunded unasked, since the goods may have left in the time that was lost. */
    private static void forget(Tx tx, String orderId) {
        Payment.find(tx, orderId).ifPresent(payment -> {
            tx.putIfAbsent(GoneOrder.TYPE, new GoneOrder(orderId));
            tx.put(payment.expiredIfLate(Instant.MAX));
            if (payment.holdsApproval() && payment.status() != Payment.Status.REFUNDED) {
                LostCharges.noteWithoutOrder(tx, payment);
            }
        });
    }

    private static boolean agree(Tx tx, OrderRestated order, OrderRestated.Money money, Ids ids) {
        Payment payment = Payment.find(tx, order.orderId()).orElse(null);
        if (money.charged() && (payment == null || !payment.holdsApproval())) {
            recallCharge(tx, order, money, ids);
        }
        if (order.standing() == OrderRestated.Standing.CANCELLED) {
            OrderEvents.cancel(tx, order.orderId());
        }
        if (payment == null || !payment.isCharged()) {
            return !money.charged()
                    || RestoreMark.find(tx)
                            .map(RestoreMark::closedAt)
                            .filter(closed -> tx.now().isAfter(closed.plus(TIME_TO_FIND_A_CHARGE)))
                            .isPresent();
        }
        if (!money.charged()) {
            Outcomes.announce(tx, payment);
        }
        ChargeDispute.agreeWith(tx, payment, money.disputeSequence(), money.disputedAmount());
        RestoredRefunds refunds = new RestoredRefunds(new RefundLedger(tx, order.orderId()));
        return refunds.agreeWith(money) && money.charged() && !refunds.mayNotAllBeBooked();
    }

    /** No attempt can follow the one that paid, so of the lost charges that fit it is the last. */
    private static void recallCharge(Tx tx, OrderRestated order, OrderRestated.Money money, Ids ids) {
        List<LostCharge> lost = tx.query(
                        LostCharge.TYPE, LostCharge.rangeOf(order.orderId()).reversed())
                .toList();
        if (lost.stream().anyMatch(one -> one.status() == LostCharge.Status.CHECKING)) {
            return;
        }
        lost.stream()
                .filter(one -> one.couldHavePaid(money.amount()))
                .findFirst()
                .ifPresent(paid -> {
                    Payment payment = Payment.find(tx, order.orderId())
                            .filter(found -> found.terms() != null)
                            .orElseGet(() -> Payment.payable(
                                    new OrderPayable(
                                            order.orderId(),
                                            requireNonNull(order.buyerId()),
                                            money.orderName(),
                                            money.amount(),
                                            money.taxFreeAmount(),
                                            money.placedAt(),
                                            money.placedAt()),
                                    "c_" + ids.next()));
                    tx.put(payment.approvalRecalled(
                            new Charge(paid.attempt(), paid.paymentKey(), money.amount()), tx.now()));
                    tx.put(paid.adopted());
                });
    }

    private static Stream<@Nullable Instant> changesOf(Payment payment) {
        Approval approval = payment.approval();
        VirtualAccount account = approval == null ? null : approval.account();
        return Stream.of(
                payment.terms() == null ? null : payment.terms().payableAt(),
                approval == null ? null : approval.entry().since(),
                approval == null ? null : approval.entry().lastCallAt(),
                account == null ? null : account.askedAt());
    }
}
