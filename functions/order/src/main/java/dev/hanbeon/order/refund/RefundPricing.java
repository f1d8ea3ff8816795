package dev.hanbeon.order.refund;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.order.PartialRefundRequest;
import dev.hanbeon.contracts.api.order.PartialRefundRequest.Item;
import dev.hanbeon.contracts.events.OrderLine;
import dev.hanbeon.contracts.events.ReturnedItem;
import dev.hanbeon.order.pricing.Bill;
import dev.hanbeon.order.pricing.Limits;
import dev.hanbeon.platform.http.Problem;
import java.util.List;
import java.util.Objects;
import java.util.function.ToLongBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out what a partial refund comes to on an order as it stands, or refuses it. */
public final class RefundPricing {
    /** @param itemsAmount what was charged for the units, beside {@code itemsPoints} */
    public record Quote(Share share, long points, List<ReturnedItem> items, long itemsAmount, long itemsPoints) {}

    private final PartialRefundRequest asked;
    private final List<Item> items;
    private final Bill bill;
    private final RefundTotals totals;
    private final Share left;
    private final long pointsLeft;
    private final List<Integer> unshipped;

    /** @param unshipped by line, the units that are left to ship */
    public RefundPricing(
            PartialRefundRequest asked, Bill bill, OrderCharge charge, long pointsLeft, List<Integer> unshipped) {
        this.pointsLeft = pointsLeft;
        this.unshipped = unshipped;
        this.asked = asked;
        this.items = Objects.requireNonNullElse(asked.items(), List.of());
        this.bill = bill;
        this.totals = charge.totals();
        this.left = charge.refundable(bill);
    }

    public Quote quote() {
        Long amount = asked.amount();
        refuseIfStale("expectedRefundable", asked.expectedRefundable(), left.amount());
        refuseIfStale("expectedReturned", asked.expectedReturned(), totals.returnedQuantity());
        refuseIfStale("expectedRefundablePoints", asked.expectedRefundablePoints(), pointsLeft);
        refuseUnreturnableItems();
        if (asked.points() != null && asked.points() > pointsLeft) {
            throw misfit(
                    "points", "is more than the " + pointsLeft + " points that can still be given back", 0, pointsLeft);
        }
        if (amount != null && amount > left.amount()) {
            String complaint = "is more than the " + left.amount() + " won that can still be refunded";
            throw misfit("amount", complaint, items.isEmpty() ? 1 : 0, left.amount());
        }
        List<ReturnedItem> units = (items.isEmpty() ? unnamedItems() : items)
                .stream().map(this::returned).toList();
        Share worth = units.stream().map(this::worthOf).reduce(Share.NONE, Share::plus);
        // Money that has gone back without its units is not paid again when they follow.
        long won = amount == null ? Math.min(worth.amount(), left.amount()) : amount;
        long taxFree = won == worth.amount() ? worth.taxFreeAmount() : taxFreePartOf(won, units);
        if (totals.partialRefunds() >= Limits.MAX_REFUNDS) {
            throw new Problem(
                    ErrorCode.TOO_MANY_REFUNDS, "An order takes at most " + Limits.MAX_REFUNDS + " partial refunds.");
        }
        long itemsPoints = units.stream()
                .mapToLong(item -> ofNextUnits(item, RefundPricing::pointsOfFirst))
                .sum();
        long points = asked.points() == null ? Math.min(itemsPoints, pointsLeft) : asked.points();
        return new Quote(fitted(won, taxFree), points, units, worth.amount(), itemsPoints);
    }

    /** Unless the request says which it means, unshipped units go first: a refunded unit must never ship. */
    private ReturnedItem returned(Item item) {
        int shipped = Boolean.TRUE.equals(item.shipped())
                ? item.quantity()
                : Math.max(0, item.quantity() - unshipped.get(item.line()));
        String sku = bill.lines().get(item.line()).sku();
        return new ReturnedItem(item.line(), sku, item.quantity(), Boolean.TRUE.equals(asked.restock()), shipped);
    }

    private void refuseIfStale(String field, @Nullable Long expected, long actual) {
        if (expected != null && expected != actual) {
            String complaint = "is " + expected + ", but the order's is " + actual + ", so nothing was refunded";
            throw withLeft(Problem.about(ErrorCode.CHANGED_MEANWHILE, field, complaint))
                    .with("returnedQuantity", totals.returnedQuantity());
        }
    }

    private void refuseUnreturnableItems() {
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            String field = "items[" + i + "]";
            bill.requireLine(field + ".line", item.line());
            Boolean shipped = item.shipped();
            int returnable = returnableOf(item.line(), shipped);
            String kind = shipped == null ? "" : shipped ? " shipped" : " unshipped";
            if (item.quantity() > returnable) {
                throw Problem.about(
                                ErrorCode.RETURN_EXCEEDS_LINE,
                                field + ".quantity",
                                "is more than the " + returnable + kind + " that can still be returned")
                        .with("returnableQuantity", returnable)
                        .withRange(1, returnable);
            }
        }
    }

    private int returnableOf(int line, @Nullable Boolean shipped) {
        int all = totals.returnableOf(bill, line);
        if (shipped == null) {
            return all;
        }
        return shipped ? all - unshipped.get(line) : unshipped.get(line);
    }

    /**
     * Only a refund of all the money and points leaves no doubt about which units a bare {@code restock} means. On a
     * partly shipped order it acts as a cancellation does, and leaves the parcels' units where they are.
     */
    private List<Item> unnamedItems() {
        boolean allShipped = unshipped.stream().allMatch(units -> units == 0);
        boolean takesAll = Objects.requireNonNullElse(asked.amount(), 0L) == left.amount()
                && Objects.requireNonNullElse(asked.points(), 0L) == pointsLeft;
        List<Item> rest = asked.restock() == null || !takesAll
                ? List.of()
                : IntStream.range(0, bill.lines().size())
                        .mapToObj(line -> new Item(line, returnableOf(line, allShipped)))
                        .filter(item -> item.quantity() > 0)
                        .toList();
        if (rest.isEmpty() && Boolean.TRUE.equals(asked.restock())) {
            throw Problem.invalid("items", "is required with restock here: say which units go back on sale");
        }
        return rest;
    }

    /**
     * Units are priced by their place in the line, as the difference of two running totals. So any grouping adds up to
     * the line's amount, and rounding down leaves the last won to the last unit.
     */
    private long ofNextUnits(ReturnedItem units, ToLongBiFunction<OrderLine, Integer> ofFirst) {
        OrderLine line = bill.lines().get(units.line());
        int before = totals.returnedOf(units.line());
        return ofFirst.applyAsLong(line, before + units.quantity()) - ofFirst.applyAsLong(line, before);
    }

    private static long priceOfFirst(OrderLine line, int units) {
        return line.amount() * units / line.quantity();
    }

    /** A part of their price, not of the line's points, so that a unit's won and points always make its price. */
    private static long pointsOfFirst(OrderLine line, int units) {
        return line.amount() == 0 ? 0 : priceOfFirst(line, units) * Bill.pointsOf(line) / line.amount();
    }

    /** What was charged for the units. */
    private Share worthOf(ReturnedItem units) {
        long won = ofNextUnits(units, RefundPricing::priceOfFirst) - ofNextUnits(units, RefundPricing::pointsOfFirst);
        return new Share(won, bill.lines().get(units.line()).taxFree() ? won : 0);
    }

    /**
     * Up to the items' value another amount is split as they are. Anything more, such as a shipping fee, is taxed. The
     * value is rounded up, so that a caller's own rounding of a tax-free unit is not taxed.
     */
    private long taxFreePartOf(long won, List<ReturnedItem> units) {
        Share value = Share.NONE;
        for (ReturnedItem item : units) {
            OrderLine line = bill.lines().get(item.line());
            long roundedUp = (Bill.chargeOf(line) * item.quantity() + line.quantity() - 1) / line.quantity();
            value = value.plus(new Share(roundedUp, line.taxFree() ? roundedUp : 0));
        }
        return won >= value.amount() ? value.taxFreeAmount() : value.taxFreeAmount() * won / value.amount();
    }

    /** The money has to fit in both parts of what is left. Our own split gives way, and the operator's is refused. */
    private Share fitted(long won, long ownTaxFree) {
        Long taxFreeAmount = asked.taxFreeAmount();
        long least = Math.max(0, won - left.taxed());
        long most = Math.min(won, left.taxFreeAmount());
        if (taxFreeAmount == null) {
            return new Share(won, Math.max(least, Math.min(most, ownTaxFree)));
        }
        if (taxFreeAmount < least || taxFreeAmount > most) {
            String complaint = "must be from " + least + " to " + most + " to fit what is left";
            throw misfit("taxFreeAmount", complaint, least, most);
        }
        return new Share(won, taxFreeAmount);
    }

    private Problem misfit(String field, String complaint, long min, long max) {
        return withLeft(Problem.about(ErrorCode.REFUND_EXCEEDS_BALANCE, field, complaint))
                .withRange(min, max);
    }

    private Problem withLeft(Problem problem) {
        Problem told =
                problem.with("refundableAmount", left.amount()).with("refundableTaxFreeAmount", left.taxFreeAmount());
        return bill.points() == null ? told : told.with("refundablePoints", pointsLeft);
    }
}
