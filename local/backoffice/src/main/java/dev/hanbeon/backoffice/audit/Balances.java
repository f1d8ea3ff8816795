package dev.hanbeon.backoffice.audit;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.audit.AuditReport.Difference;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.inventory.AdjustmentView;
import dev.hanbeon.contracts.api.inventory.ReservationView;
import dev.hanbeon.contracts.api.inventory.StockView;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.CouponView;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.terminal.Format;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Sets the counters of stock and coupons against what orders hold. It keeps one number for each SKU and coupon, and
 * none for an order.
 */
final class Balances {
    enum Kind {
        SKU,
        /** Of a SKU, only the units that have not shipped. */
        UNSHIPPED,
        COUPON
    }

    /** An order that an earlier release took may spell its SKU otherwise than the stock that it drew on. */
    record Account(Kind kind, String name) {
        Account {
            name = Text.composed(name);
        }
    }

    /**
     * @param taken what the counter says that orders hold
     * @param state changes whenever the counter does
     */
    record Reading(Account account, long held, long taken, String state) {
        /** Orders outside a period also hold units, so within one only holding too much proves a fault. */
        boolean balances(boolean sawEveryOrder) {
            return sawEveryOrder ? held == taken : held <= taken;
        }

        Difference difference() {
            String orders = ", and orders hold " + Format.number(held) + ".";
            if (account.kind() == Kind.UNSHIPPED) {
                return new Difference(
                        "P3",
                        "held-adds-up",
                        account.name(),
                        "Its stock shows " + Format.number(taken) + " units as held" + orders);
            }
            return account.kind() == Kind.SKU
                    ? new Difference(
                            "P3",
                            held > taken ? "stock-sold-twice" : "stock-lost",
                            account.name(),
                            Format.number(taken) + " of its units are off sale" + orders)
                    : new Difference(
                            "P3",
                            held > taken ? "coupon-spent-twice" : "coupon-lost",
                            account.name(),
                            Format.number(taken) + " of its uses are counted" + orders);
        }
    }

    private final Map<Account, Long> held =
            new TreeMap<>(Comparator.comparing(Account::kind).thenComparing(Account::name));

    /** The accounts that an order can have touched. */
    static Stream<Account> accountsOf(AdminOrderView order) {
        return Stream.concat(
                order.items().stream()
                        .flatMap(item ->
                                Stream.of(new Account(Kind.SKU, item.sku()), new Account(Kind.UNSHIPPED, item.sku()))),
                order.couponCodes().stream().map(code -> new Account(Kind.COUPON, code)));
    }

    void open(Account account) {
        held.putIfAbsent(account, 0L);
    }

    void add(OrderFacts facts) {
        accountsOf(facts.order()).forEach(this::open);
        if (facts.reservation() != null) {
            for (ReservationView.Units units : facts.reservation().offSale()) {
                held.merge(new Account(Kind.SKU, units.sku()), (long) units.quantity(), Long::sum);
            }
            for (ReservationView.Units units :
                    requireNonNullElse(facts.reservation().recounted(), List.<ReservationView.Units>of())) {
                held.merge(new Account(Kind.SKU, units.sku()), (long) -units.quantity(), Long::sum);
            }
            for (ReservationView.Units units :
                    requireNonNullElse(facts.reservation().held(), List.<ReservationView.Units>of())) {
                held.merge(new Account(Kind.UNSHIPPED, units.sku()), (long) units.quantity(), Long::sum);
            }
        }
        if (!facts.isCancelled()) {
            facts.order().couponCodes().forEach(code -> held.merge(new Account(Kind.COUPON, code), 1L, Long::sum));
        }
    }

    Stream<Account> accounts() {
        return held.keySet().stream();
    }

    long count(Kind kind) {
        return accounts().filter(account -> account.kind() == kind).count();
    }

    Reading read(HanbeonClient client, Account account) {
        long byOrders = held.getOrDefault(account, 0L);
        if (account.kind() == Kind.COUPON) {
            long uses = client.catalog()
                    .findCoupon(account.name())
                    .map(CouponView::uses)
                    .orElse(0L);
            return new Reading(account, byOrders, uses, Long.toString(uses));
        }
        Optional<StockView> stock = client.stock().find(account.name());
        if (account.kind() == Kind.UNSHIPPED) {
            // A figure that Inventory does not know yet cannot be wrong.
            return new Reading(account, byOrders, stock.map(StockView::held).orElse(byOrders), stock.toString());
        }
        Optional<Long> available = stock.map(StockView::available);
        long added = available.isEmpty()
                ? 0
                : client.stock().adjustments(account.name()).stream()
                        .mapToLong(AdjustmentView::delta)
                        .sum();
        return new Reading(account, byOrders, added - available.orElse(0L), added + "/" + available);
    }
}
