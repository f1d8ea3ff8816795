package dev.hanbeon.backoffice.console.view;

import java.util.List;

/** Charges and refunds side by side, for each hour or day. */
public record Bars(String description, List<Pair> pairs) implements Panel.Body {
    /** @param tick the text under it, or empty */
    public record Pair(long charged, long refunded, String title, String tick) {}

    /** The top of the axis: a round amount, with a round half, that no bar exceeds. */
    public long ceiling() {
        long highest = pairs.stream()
                .mapToLong(pair -> Math.max(pair.charged(), pair.refunded()))
                .max()
                .orElse(0);
        long unit = 1_000;
        while (unit * 10 < highest) {
            unit *= 10;
        }
        return Math.max(1, (highest + 2 * unit - 1) / (2 * unit)) * 2 * unit;
    }

    /** Any money at all gets a bar that can be seen. */
    public int height(long amount, int fullHeight) {
        return amount == 0 ? 0 : (int) Math.max(2, Math.round((double) amount / ceiling() * fullHeight));
    }
}
