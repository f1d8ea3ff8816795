package dev.hanbeon.showcase.demo;

import static dev.hanbeon.terminal.Format.number;
import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.MoneyEntryView;
import dev.hanbeon.simulators.toss.Books;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Our ledgers, stock and points, as the admin routes show them, beside the simulator's books. */
final class BooksComparison {
    private static final String ROW = "  %-26s %-10s %9s %9s %9s %9s  %s%n";

    /** Money that moved, by Toss's transaction key. */
    private record Moves(Map<String, Long> charges, Map<String, Long> refunds) {
        Moves() {
            this(new TreeMap<>(), new TreeMap<>());
        }

        long charged() {
            return charges.values().stream().mapToLong(Long::longValue).sum();
        }

        long refunded() {
            return refunds.values().stream().mapToLong(Long::longValue).sum();
        }
    }

    private final DemoShop shop;
    private final PrintWriter out;
    private final List<SimulatedPayment> unmatched;
    private long unitsPaidFor;
    private long pointsKept;
    private int differences;

    BooksComparison(DemoShop shop, Books books, PrintWriter out) {
        this.shop = shop;
        this.out = out;
        this.unmatched = new ArrayList<>(books.payments());
    }

    /** Prints the table, and returns how many of its lines differ. */
    int print() {
        out.printf("  %-37s %19s %19s%n", "", "charged (won)", "refunded (won)");
        out.printf(ROW.replace("  %s%n", "%n"), "order", "status", "ours", "Toss's", "ours", "Toss's");
        shop.orderIds().forEach(this::compareOrder);
        for (SimulatedPayment stranger : unmatched) {
            if (stranger.charge() != null) {
                row(stranger.orderId(), "unknown", new Moves(), movesAtToss(List.of(stranger)), false);
            }
        }
        long available = shop.available();
        int deadLetters = shop.deadLetters();
        out.println();
        out.println("  Stock: " + DemoShop.STOCK + " at the start, " + unitsPaidFor + " paid for at Toss, " + available
                + " on sale  " + verdict(available == DemoShop.STOCK - unitsPaidFor));
        long balance = shop.wallet().balance();
        out.println(
                "  Points: " + number(DemoShop.REWARD) + " at the start, " + number(pointsKept) + " kept by orders, "
                        + number(balance) + " in the wallet  " + verdict(balance == DemoShop.REWARD - pointsKept));
        out.println("  Dead letters: " + deadLetters + "  " + verdict(deadLetters == 0));
        return differences;
    }

    private void compareOrder(String orderId) {
        AdminOrderView order = shop.admin.orders().get(orderId);
        AdminPaymentView payment = shop.payment(orderId);
        List<String> tossOrderIds =
                payment.attempts().stream().map(ApprovalView::tossOrderId).toList();
        List<SimulatedPayment> atToss = unmatched.stream()
                .filter(one -> tossOrderIds.contains(one.orderId()))
                .toList();
        unmatched.removeAll(atToss);

        Moves theirs = movesAtToss(atToss);
        long kept = theirs.charged() - theirs.refunded();
        if (kept > 0) {
            unitsPaidFor += order.items().get(0).quantity();
        }
        if (order.status() != OrderStatus.CANCELLED) {
            pointsKept += requireNonNullElse(order.pointsAmount(), 0L);
        }
        long owed = order.status() == OrderStatus.CANCELLED ? 0 : order.amount();
        Moves ours = movesInLedger(payment);
        boolean agrees = ours.equals(theirs) && kept == owed && payment.refundedAmount() == theirs.refunded();
        row(orderId, order.status().name(), ours, theirs, agrees);
    }

    private static Moves movesInLedger(AdminPaymentView payment) {
        Moves moves = new Moves();
        for (MoneyEntryView entry : payment.money()) {
            Map<String, Long> side = entry.kind() == MoneyEntryView.Kind.CHARGE ? moves.charges() : moves.refunds();
            side.merge(String.valueOf(entry.transactionKey()), entry.amount(), Long::sum);
        }
        return moves;
    }

    private static Moves movesAtToss(List<SimulatedPayment> payments) {
        Moves moves = new Moves();
        for (SimulatedPayment payment : payments) {
            if (payment.charge() != null) {
                moves.charges()
                        .put(payment.charge().transactionKey(), payment.charge().amount());
                payment.cancels().forEach(cancel -> moves.refunds().put(cancel.transactionKey(), cancel.amount()));
            }
        }
        return moves;
    }

    private void row(String order, String status, Moves ours, Moves theirs, boolean agrees) {
        out.printf(
                ROW,
                order,
                status,
                number(ours.charged()),
                number(theirs.charged()),
                number(ours.refunded()),
                number(theirs.refunded()),
                verdict(agrees));
    }

    private String verdict(boolean agrees) {
        differences += agrees ? 0 : 1;
        return agrees ? "ok" : "DIFFERS";
    }
}
