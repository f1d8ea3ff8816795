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
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Works out what a partial refund comes to on an order as it stands, or refuses it. */
public final class RefundPricing {
    /** @param itemsAmount what the units were sold for */
    public record Quote(Share share, List<ReturnedItem> items, long itemsAmount) {}

    private final PartialRefundRequest asked;
    private final List<Item> items;
    private final Bill bill;
    private final RefundTotals totals;
    private final Share left;
    private final List<Integer> unshipped;

    /** @param unshipped by line, the units that are left to ship */
    public RefundPricing(PartialRefundRequest asked, Bill bill, OrderCharge charge, List<Integer> unshipped) {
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
        refuseUnreturnableItems();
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
        return new Quote(fitted(won, taxFree), units, worth.amount());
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
     * Only a refund of all the money leaves no doubt about which units a bare {@code restock} means. On a partly
     * shipped order it acts as a cancellation does, and leaves the parcels' units where they are.
     */
    private List<Item> unnamedItems() {
        boolean allShipped = unshipped.stream().allMatch(units -> units == 0);
        List<Item> rest = asked.restock() == null || !Objects.equals(asked.amount(), left.amount())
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
    private Share worthOf(ReturnedItem units) {
        OrderLine line = bill.lines().get(units.line());
        int before = totals.returnedOf(units.line());
        long won = line.amount() * (before + units.quantity()) / line.quantity()
                - line.amount() * before / line.quantity();
        return new Share(won, line.taxFree() ? won : 0);
    }

    /**
     * Up to the items' value another amount is split as they are. Anything more, such as a shipping fee, is taxed. The
     * value is rounded up, so that a caller's own rounding of a tax-free unit is not taxed.
     */
    private long taxFreePartOf(long won, List<ReturnedItem> units) {
        Share value = Share.NONE;
        for (ReturnedItem item : units) {
            OrderLine line = bill.lines().get(item.line());
            long roundedUp = (line.amount() * item.quantity() + line.quantity() - 1) / line.quantity();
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
        return problem.with("refundableAmount", left.amount()).with("refundableTaxFreeAmount", left.taxFreeAmount());
    }
}
