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

/**
 * What an order costs, line by line.
 *
 * @param points absent unless points pay some of it
 */
public record Bill(
        List<OrderLine> lines,
        List<OrderFee> fees,
        @Nullable Points points) {

    /** @param digital the part of {@code amount} that pays for digital goods */
    public record Points(long amount, long digital) {}

    public Bill(List<OrderLine> lines, List<OrderFee> fees) {
        this(lines, fees, null);
    }

    public static OrderLine line(
            String sku,
            String name,
            int quantity,
            long unitPrice,
            long discountAmount,
            boolean taxFree,
            @Nullable Map<String, String> metadata) {
        long amount = Math.multiplyExact(unitPrice, quantity) - discountAmount;
        return new OrderLine(sku, name, quantity, unitPrice, discountAmount, amount, taxFree, metadata, null);
    }

    public static long pointsOf(OrderLine line) {
        return line.pointsAmount() == null ? 0 : line.pointsAmount();
    }

    /** The line's part of what Toss charges. */
    public static long chargeOf(OrderLine line) {
        return line.amount() - pointsOf(line);
    }

    /** What Toss charges. */
    public long amount() {
        return total() - (points == null ? 0 : points.amount());
    }

    /** Null on a bill without points, whose views and events do not mention them. */
    public @Nullable Long pointsAmount() {
        return points == null ? null : points.amount();
    }

    /** What the charge and the points pay together. */
    public long total() {
        return linesAmount() + fees.stream().mapToLong(OrderFee::amount).sum();
    }

    /** The goods without the fees. */
    public long linesAmount() {
        return lines.stream().mapToLong(OrderLine::amount).sum();
    }

    /** Of what Toss charges. Fees are always taxed. */
    public long taxFreeAmount() {
        return lines.stream()
                .filter(OrderLine::taxFree)
                .mapToLong(Bill::chargeOf)
                .sum();
    }

    public long discountAmount() {
        return lines.stream().mapToLong(OrderLine::discountAmount).sum();
    }

    public Bill discountedBy(long discount) {
        long[] shares = sharesOf(discount);
        return withLines(IntStream.range(0, shares.length)
                .mapToObj(i -> lessShare(lines.get(i), shares[i]))
                .toList());
    }

    /**
     * Lets points pay the lines as a discount would, and the fees with what is left. It comes after every discount.
     *
     * @param digital by line, whether its goods are digital
     */
    public Bill paidWith(long spent, List<Boolean> digital) {
        if (spent > total()) {
            throw Problem.about(ErrorCode.POINTS_EXCEED_TOTAL, "points", "is more than the order's " + total() + " won")
                    .withRange(0, total());
        }
        long[] shares = sharesOf(Math.min(spent, linesAmount()));
        long forDigital = digital.contains(false)
                ? IntStream.range(0, shares.length)
                        .filter(digital::get)
                        .mapToLong(i -> shares[i])
                        .sum()
                : spent;
        List<OrderLine> paid = IntStream.range(0, shares.length)
                .mapToObj(i -> lines.get(i).withPointsAmount(shares[i] == 0 ? null : shares[i]))
                .toList();
        return new Bill(paid, fees, new Points(spent, forDigital));
    }

    /**
     * Spreads a sum over the lines in proportion to their amounts. Each share is rounded down, and the won that are
     * left go to the lines that lost most by that, so the shares add up exactly and none exceeds its line.
     */
    private long[] sharesOf(long sum) {
        long total = linesAmount();
        if (sum < 0 || sum > total) {
            throw new IllegalArgumentException(sum + " won do not fit in lines of " + total);
        }
        if (sum == 0) {
            return new long[lines.size()];
        }
        long[] scaled = lines.stream()
                .mapToLong(line -> Math.multiplyExact(line.amount(), sum))
                .toArray();
        long[] shares = Arrays.stream(scaled).map(value -> value / total).toArray();
        IntStream.range(0, shares.length)
                .boxed()
                .sorted(Comparator.comparingLong(i -> -(scaled[i] % total)))
                .limit(sum - Arrays.stream(shares).sum())
                .forEach(i -> shares[i]++);
        return shares;
    }

    public Bill withLines(List<OrderLine> changed) {
        return new Bill(changed, fees, points);
    }

    public Bill withFees(List<OrderFee> charged) {
        return new Bill(lines, charged, points);
    }

    public void refuseIfTooLarge() {
        long total = total() + discountAmount();
        if (total > Limits.MAX_WON) {
            throw Problem.about(
                    ErrorCode.AMOUNT_TOO_LARGE,
                    "items",
                    "come to " + total + " won with fees and before discounts; the most is " + Limits.MAX_WON);
        }
    }

    public void refuseIfTooSmall() {
        if (amount() == 0 || amount() >= Limits.MIN_CHARGE_WON) {
            return;
        }
        if (points != null) {
            throw Problem.about(
                    ErrorCode.AMOUNT_TOO_SMALL,
                    "points",
                    "would leave " + amount() + " won to charge; points pay all " + total() + " won or leave at least "
                            + Limits.MIN_CHARGE_WON);
        }
        throw Problem.about(
                ErrorCode.AMOUNT_TOO_SMALL,
                "items",
                "come to " + amount() + " won with fees and discounts; an order is free or costs at least "
                        + Limits.MIN_CHARGE_WON);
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
