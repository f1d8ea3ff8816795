package dev.hanbeon.backoffice.audit;

import static dev.hanbeon.contracts.api.payment.MoneyEntryView.Kind.CHARGE;
import static dev.hanbeon.contracts.api.payment.MoneyEntryView.Kind.REFUND;
import static dev.hanbeon.terminal.Format.won;
import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.audit.AuditReport.Difference;
import dev.hanbeon.backoffice.explain.SettlementStory;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.backoffice.facts.Whereabouts;
import dev.hanbeon.contracts.api.inventory.ReservationView;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.LineUnits;
import dev.hanbeon.contracts.api.order.OrderItemView;
import dev.hanbeon.contracts.api.order.OrderRefundView;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.order.OrderView;
import dev.hanbeon.contracts.api.payment.AdminCashReceiptView;
import dev.hanbeon.contracts.api.payment.CashReceiptView;
import dev.hanbeon.contracts.api.payment.ForeignAmount;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.MoneyEntryView;
import dev.hanbeon.contracts.api.payment.OrderSettlementsView;
import dev.hanbeon.contracts.api.payment.RefundView;
import dev.hanbeon.contracts.events.CancelReason;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.terminal.Format;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What must hold of one order. A rule is excused only while a service shows a next step that would satisfy it. */
final class OrderRules {
    private static final String WON = "KRW";

    private final OrderFacts facts;
    private final AdminOrderView order;
    private final List<Difference> differences = new ArrayList<>();
    private boolean inFlight;

    record Verdict(List<Difference> differences, boolean inFlight) {}

    private OrderRules(OrderFacts facts) {
        this.facts = facts;
        this.order = facts.order();
    }

    static Verdict judge(OrderFacts facts) {
        OrderRules rules = new OrderRules(facts);
        rules.checkCharge();
        rules.checkAccount();
        rules.checkOrphans();
        rules.checkSettlements();
        rules.checkRefunds();
        rules.checkCashReceipt();
        rules.checkPromises();
        rules.checkWhatIsOwed();
        rules.checkTransfers();
        rules.checkReservation(facts.reservation());
        rules.checkReturns(facts.reservation());
        rules.checkParcels();
        PointsRules.check(facts, rules::checkUnless);
        rules.checkHeld(facts.reservation());
        return new Verdict(rules.differences, rules.inFlight);
    }

    private void checkCharge() {
        long price = order.amount();
        List<Long> charges = amounts(CHARGE);
        check("P1", "one-charge", charges.size() <= 1, "It keeps " + charges.size() + " charges.");
        for (long charge : charges) {
            String detail = "It was priced at " + won(price) + " and charged " + won(charge) + ".";
            check("P1", "priced-amount", charge == price, detail);
        }
        boolean owesNothing = !facts.isPaid() || price == 0 || !charges.isEmpty();
        check("P1", "paid-is-charged", owesNothing, "It is " + order.status() + " without a charge.");
        long disputed =
                facts.payment() == null ? 0 : requireNonNullElse(facts.payment().disputedAmount(), 0L);
        String detail = "It is " + order.status() + ", and Toss does not show " + won(disputed) + " of its charge.";
        check("P1", "charge-at-toss", disputed == 0, detail);
    }

    private void checkAccount() {
        OrderFacts.openAccountOf(facts.approval()).ifPresent(account -> {
            boolean expired = order.cancelReason() == CancelReason.EXPIRED;
            check("P4", "account-ends-first", !expired, "It has expired, and its virtual account is open.");
            String detail = "It is cancelled, and Toss does not show its virtual account closed.";
            checkUnless(account.inDoubtSince() == null, "P2", "cancelled-account-closed", !facts.isCancelled(), detail);
        });
    }

    /** A charge on a failed attempt may be in any currency, and has to go back in that one. */
    private void checkOrphans() {
        Map<String, BigDecimal> kept = new TreeMap<>();
        arrived().filter(MoneyEntryView::orphan).forEach(entry -> {
            ForeignAmount moved = requireNonNullElse(
                    entry.foreignAmount(), new ForeignAmount(WON, BigDecimal.valueOf(entry.amount())));
            kept.merge(
                    moved.currency(),
                    entry.kind() == CHARGE ? moved.value() : moved.value().negate(),
                    BigDecimal::add);
        });
        boolean returning = anyOpenRefund(refund -> refund.origin() == RefundOrigin.ORPHAN);
        kept.forEach((currency, stray) -> {
            String money = currency.equals(WON)
                    ? won(stray.abs().longValue())
                    : Format.foreign(new ForeignAmount(currency, stray.abs()));
            String tooLittle = money + " that was charged on a failed attempt has not gone back.";
            checkUnless(returning, "P1", "orphan-refunded", stray.signum() <= 0, tooLittle);
            String tooMuch = money + " more was refunded than its failed attempts were charged.";
            check("P2", "refunds-within-charge", stray.signum() >= 0, tooMuch);
        });
    }

    /** What an operator has accepted cannot be repaired, and would fail every later audit. */
    private void checkSettlements() {
        for (OrderSettlementsView.Mismatch found : facts.settlements().differences()) {
            check("P1", "settled-as-booked", found.accepted(), SettlementStory.TERMINAL.sentence(found) + ".");
        }
    }

    private void checkRefunds() {
        long charged = sum(CHARGE);
        long moved = sum(REFUND);
        check(
                "P2",
                "refunds-within-charge",
                moved <= charged,
                won(moved) + " was refunded of a charge of " + won(charged) + ".");
        Set<String> seen = new HashSet<>();
        arrived()
                // Every refund of an orphan, also one from Toss's console, is booked under the orphan's one refund id.
                .filter(entry -> entry.refundId() != null && !entry.orphan())
                .map(MoneyEntryView::refundId)
                .forEach(id -> check("P2", "refunded-once", seen.add(id), "Refund " + id + " moved money twice."));

        // A charge that was booked as won, and was not, has no entry in won. Nor has the refund that ends it.
        boolean struckOff = charged == 0
                && facts.refund("full")
                        .filter(full -> full.status() == LedgerStatus.SUCCEEDED)
                        .isPresent()
                && arrived().anyMatch(entry -> entry.foreignAmount() != null);
        long settled = struckOff ? order.amount() : moved;
        long atPayment = facts.payment() == null ? 0 : facts.payment().refundedAmount();
        String payments = "Payment counts " + won(atPayment) + " as refunded, and its entries " + won(moved) + ".";
        check("P2", "payment-books", atPayment == settled, payments);
        long atOrder = order.refundedAmount();
        boolean telling = atOrder < settled && facts.refunds().stream().anyMatch(refund -> refund.nextAt() != null);
        String orders = "Order counts " + won(atOrder) + " as refunded, and Payment's entries " + won(moved) + ".";
        checkUnless(telling, "P2", "order-books", atOrder == settled, orders);
    }

    /** Order keeps money back from new refunds only for those that may still be paid. */
    private void checkPromises() {
        List<OrderRefundView> owed = facts.orderRefunds().stream()
                .filter(refund -> refund.status() == OrderRefundView.Status.REQUESTED
                        || refund.status() == OrderRefundView.Status.FAILED)
                .toList();
        for (RefundView refund : facts.refunds()) {
            if (refund.status() == LedgerStatus.WITHDRAWN) {
                boolean freed = owed.stream().noneMatch(own -> own.refundId().equals(refund.refundId()));
                String detail = "Refund " + refund.refundId() + " is withdrawn, and Order still owes it.";
                checkUnless(refund.nextAt() != null, "P2", "withdrawn-is-freed", freed, detail);
            }
        }
        long promised = owed.stream().mapToLong(OrderRefundView::amount).sum();
        long left = Math.max(0, order.amount() - order.refundedAmount() - promised);
        long refundable = requireNonNullElse(order.refundableAmount(), 0L);
        // The result that emptied the charge can overtake those before it.
        boolean emptied = order.refundStatus() == OrderView.RefundStatus.DONE;
        String detail = "Order offers " + won(refundable) + " for refunds, and its refunds leave " + won(left) + ".";
        check("P2", "refundable-books", !facts.isPaid() || emptied || refundable == left, detail);
    }

    private void checkCashReceipt() {
        AdminCashReceiptView row =
                facts.payment() == null ? null : facts.payment().cashReceipt();
        if (row == null || row.receipt().status() != CashReceiptView.Status.ISSUED) {
            return;
        }
        long stands = row.receipt().amount();
        String detail =
                "Its cash receipt stands at " + won(stands) + ", and the shop keeps " + won(row.keptAmount()) + ".";
        checkUnless(
                row.progress() == AdminCashReceiptView.Progress.WORKING,
                "P2",
                "cash-receipt-in-step",
                stands == row.keptAmount(),
                detail);
    }

    private void checkWhatIsOwed() {
        long owed = facts.isCancelled() ? sum(CHARGE) - sum(REFUND) : 0;
        LedgerStatus full = facts.refund("full").map(RefundView::status).orElse(null);
        boolean reminding = order.compensation() != null && order.compensation().dueAt() != null;
        boolean asking = full == null && (reminding || facts.awaits(AdminOrderView.Service.PAYMENT));
        boolean refunding = anyOpenRefund(refund -> refund.origin() != RefundOrigin.ORPHAN);
        String detail = "It is cancelled, and " + won(owed) + " has not gone back"
                + (full == LedgerStatus.FAILED ? ": its refund failed." : ".");
        checkUnless(asking || refunding, "P2", "cancelled-is-refunded", owed <= 0, detail);
    }

    private void checkTransfers() {
        for (MoneyEntryView entry : facts.money()) {
            if (entry.transit() == MoneyEntryView.Transit.UNDER_WAY) {
                boolean followed = anyOpenRefund(refund -> refund.refundId().equals(entry.refundId()));
                String detail = "Toss has taken " + won(entry.amount()) + " for refund " + entry.refundId()
                        + ", and the buyer does not have it.";
                checkUnless(followed, "P2", "transfer-arrives", false, detail);
            }
        }
    }

    private void checkReservation(@Nullable ReservationView reservation) {
        ReservationView.Status status = reservation == null ? null : reservation.status();
        boolean live = status == ReservationView.Status.RESERVED || status == ReservationView.Status.CONFIRMED;
        String itsState = ", and its reservation is " + Objects.toString(status, "absent") + ".";
        if (facts.isCancelled()) {
            boolean releasing = facts.awaits(AdminOrderView.Service.INVENTORY);
            checkUnless(releasing, "P3", "cancelled-frees-stock", !live, "It is cancelled" + itsState);
        } else if (order.status() != OrderStatus.PENDING) {
            check("P3", "order-holds-stock", live, "It is " + order.status() + itsState);
        }
        Map<String, Long> ordered = new TreeMap<>();
        order.items().forEach(item -> add(ordered, item.sku(), item.quantity()));
        Map<String, Long> reserved = bySku(reservation, ReservationView::items);
        String detail = "It is for " + ordered + ", and holds " + reserved + ".";
        check("P3", "reserved-as-ordered", !live || ordered.equals(reserved), detail);
    }

    private void checkReturns(@Nullable ReservationView reservation) {
        boolean released = reservation != null && reservation.status() == ReservationView.Status.RELEASED;
        if (!facts.isPaid() && !(facts.isCancelled() && released)) {
            return;
        }
        // A cancellation that restocks frees every unit but those that had come back unfit for sale, or are in a
        // parcel.
        boolean restFreed = Boolean.TRUE.equals(order.restocked());
        Map<String, Long> kept = restFreed ? new TreeMap<>() : bySku(reservation, ReservationView::items);
        facts.orderRefunds().stream()
                .flatMap(refund -> refund.items().stream())
                .filter(item -> item.restock() != restFreed)
                .forEach(item -> add(kept, item.sku(), restFreed ? item.quantity() : -item.quantity()));
        if (restFreed) {
            order.items().forEach(item -> add(kept, item.sku(), withBuyer(item)));
        }
        kept.values().removeIf(units -> units == 0);
        Map<String, Long> offSale = bySku(reservation, ReservationView::offSale);
        boolean restocking = facts.orderRefunds().stream().anyMatch(OrderRefundView::restockPending);
        String detail = "Its returns leave " + kept + " off sale, and Inventory keeps " + offSale + ".";
        checkUnless(restocking, "P3", "returned-once", kept.equals(offSale), detail);
    }

    /** A return that an earlier release took does not say whether its units had shipped, so that is not asked here. */
    private void checkParcels() {
        for (OrderItemView item : order.items()) {
            long shipped = shipped(item);
            String detail = "Line " + item.line() + " is for " + item.quantity() + ", with " + shipped + " shipped and "
                    + Whereabouts.unshippedOf(item) + " left to ship.";
            check("P3", "shipped-once", shipped + Whereabouts.unshippedOf(item) <= item.quantity(), detail);
        }
    }

    private void checkHeld(@Nullable ReservationView reservation) {
        if (!facts.isPaid() || reservation == null) {
            return;
        }
        List<ReservationView.Units> known = reservation.held();
        if (known == null) {
            return;
        }
        Map<String, Long> left = new TreeMap<>();
        order.items().forEach(item -> add(left, item.sku(), Whereabouts.unshippedOf(item)));
        left.values().removeIf(units -> units == 0);
        Map<String, Long> held = bySku(reservation, same -> known);
        boolean telling =
                facts.deduction() != null || facts.orderRefunds().stream().anyMatch(OrderRefundView::restockPending);
        String detail = "It has " + left + " left to ship, and Inventory holds " + held + ".";
        checkUnless(telling, "P3", "held-until-shipped", left.equals(held), detail);
    }

    private long shipped(OrderItemView item) {
        return Whereabouts.parcelsOf(order).stream()
                .flatMap(parcel -> parcel.items().stream())
                .filter(units -> units.line() == item.line())
                .mapToLong(LineUnits::quantity)
                .sum();
    }

    private long withBuyer(OrderItemView item) {
        return shipped(item)
                - facts.orderRefunds().stream()
                        .flatMap(refund -> refund.items().stream())
                        .filter(units -> units.line() == item.line())
                        .mapToLong(units -> requireNonNullElse(units.shippedQuantity(), 0))
                        .sum();
    }

    private static Map<String, Long> bySku(
            @Nullable ReservationView reservation, Function<ReservationView, List<ReservationView.Units>> which) {
        Map<String, Long> units = new TreeMap<>();
        if (reservation != null) {
            which.apply(reservation).forEach(item -> add(units, item.sku(), item.quantity()));
        }
        return units;
    }

    /** An order keeps the spelling that it was placed with, and Inventory counts all spellings as one SKU. */
    private static void add(Map<String, Long> units, String sku, long quantity) {
        units.merge(Text.composed(sku), quantity, Long::sum);
    }

    /** The refund of a deposit counts only once the buyer has it. */
    private Stream<MoneyEntryView> arrived() {
        return facts.money().stream().filter(entry -> entry.transit() == null);
    }

    private boolean anyOpenRefund(Predicate<RefundView> which) {
        return facts.refunds().stream().filter(which).anyMatch(refund -> OrderFacts.isOpen(refund.status()));
    }

    private List<Long> amounts(MoneyEntryView.Kind kind) {
        return arrived()
                .filter(entry -> entry.kind() == kind && !entry.orphan())
                .map(MoneyEntryView::amount)
                .toList();
    }

    private long sum(MoneyEntryView.Kind kind) {
        return amounts(kind).stream().mapToLong(Long::longValue).sum();
    }

    private void check(String promise, String rule, boolean holds, String otherwise) {
        checkUnless(false, promise, rule, holds, otherwise);
    }

    private void checkUnless(boolean underWay, String promise, String rule, boolean holds, String otherwise) {
        if (!holds && underWay) {
            inFlight = true;
        } else if (!holds) {
            differences.add(new Difference(promise, rule, order.orderId(), otherwise));
        }
    }
}
