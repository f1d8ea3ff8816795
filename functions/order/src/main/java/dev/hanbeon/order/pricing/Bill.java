package dev.hanbeon.order.pricing;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.events.OrderFee;
import dev.hanbeon.contracts.events.OrderLine;
import dev.hanbeon.platform.http.Problem;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What an order costs, line by line. */
public record Bill(List<OrderLine> lines, List<OrderFee> fees) {
    public static OrderLine line(
            String sku,
            String name,
            int quantity,
            long unitPrice,
            long discountAmount,
            boolean taxFree,
            @Nullable Map<String, String> metadata) {
        long amount = Math.multiplyExact(unitPrice, quantity) - discountAmount;
        return new OrderLine(sku, name, quantity, unitPrice, discountAmount, amount, taxFree, metadata);
    }

    /** What Toss charges. */
    public long amount() {
        return linesAmount() + fees.stream().mapToLong(OrderFee::amount).sum();
    }

    /** The goods without the fees. */
    public long linesAmount() {
        return lines.stream().mapToLong(OrderLine::amount).sum();
    }

    /** Fees are always taxed. */
    public long taxFreeAmount() {
        return lines.stream()
                .filter(OrderLine::taxFree)
                .mapToLong(OrderLine::amount)
                .sum();
    }

    public long discountAmount() {
        return lines.stream().mapToLong(OrderLine::discountAmount).sum();
    }

    /**
     * Spreads a discount over the lines in proportion to their amounts. Each share is rounded down, and the won that
     * are left go to the lines that lost most by that, so the shares add up exactly and none exceeds its line.
     */
    public Bill discountedBy(long discount) {
        long total = linesAmount();
        if (discount < 0 || discount > total) {
            throw new IllegalArgumentException("A discount of " + discount + " does not fit in " + total);
        }
        if (discount == 0) {
            return this;
        }
        long[] scaled = lines.stream()
                .mapToLong(line -> Math.multiplyExact(line.amount(), discount))
                .toArray();
        long[] shares = Arrays.stream(scaled).map(value -> value / total).toArray();
        IntStream.range(0, shares.length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> -(scaled[i] % total)))
                .limit(discount - Arrays.stream(shares).sum())
                .forEach(i -> shares[i]++);
        return new Bill(
                IntStream.range(0, shares.length)
                        .mapToObj(i -> lessShare(lines.get(i), shares[i]))
                        .toList(),
                fees);
    }

    public Bill withFees(List<OrderFee> charged) {
        return new Bill(lines, charged);
    }

    public void refuseIfTooLarge() {
        long total = amount() + discountAmount();
        if (total > Limits.MAX_WON) {
            throw Problem.about(
                    ErrorCode.AMOUNT_TOO_LARGE,
                    "items",
                    "come to " + total + " won with fees and before discounts; the most is " + Limits.MAX_WON);
        }
    }

    public void refuseIfTooSmall() {
        if (amount() > 0 && amount() < Limits.MIN_CHARGE_WON) {
            throw Problem.about(
                    ErrorCode.AMOUNT_TOO_SMALL,
                    "items",
                    "come to " + amount() + " won with fees and discounts; an order is free or costs at least "
                            + Limits.MIN_CHARGE_WON);
        }
    }

    private static OrderLine lessShare(OrderLine line, long share) {
        return line(
                line.sku(),
                line.name(),
                line.quantity(),
                line.unitPrice(),
                line.discountAmount() + share,
                line.taxFree(),
                line.metadata());
    }

    /** Refuses a request whose {@code field} names a line that the order lacks. */
    public void requireLine(String field, int line) {
        int last = lines.size() - 1;
        if (line > last) {
            throw Problem.about(ErrorCode.UNKNOWN_LINE, field, "must be from 0 to " + last + " for this order")
                    .withRange(0, last);
        }
    }
}
