package dev.hanbeon.wallet.month;

import java.util.EnumMap;
import java.util.Map;

/**
 * What some entries did to members' balances. What lowered them is negative.
 *
 * @param debt by how much they raised what members owe the shop
 */
public record Turnover(Map<PointsFlow, Long> purchased, Map<PointsFlow, Long> rewarded, long debt) {
    static final Turnover NONE = new Turnover(Map.of(), Map.of(), 0);

    /** @param balance the member's, just after the entry */
    public static Turnover ofEntry(PointsFlow flow, long purchased, long rewarded, long balance) {
        long before = balance - purchased - rewarded;
        return new Turnover(
                Map.of(flow, purchased), Map.of(flow, rewarded), Math.min(0, before) - Math.min(0, balance));
    }

    Turnover plus(Turnover other) {
        return new Turnover(
                sum(purchased, other.purchased), sum(rewarded, other.rewarded), Math.addExact(debt, other.debt));
    }

    Map<PointsFlow, Long> total() {
        return sum(purchased, rewarded);
    }

    private static Map<PointsFlow, Long> sum(Map<PointsFlow, Long> some, Map<PointsFlow, Long> others) {
        Map<PointsFlow, Long> sum = new EnumMap<>(PointsFlow.class);
        sum.putAll(some);
        others.forEach((flow, points) -> sum.merge(flow, points, Math::addExact));
        return sum;
    }
}
