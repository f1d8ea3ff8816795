package dev.hanbeon.showcase.shop;

import dev.hanbeon.web.Words;
import org.jspecify.annotations.Nullable;

/** Won and points together, as an order is paid and refunded. */
public record Sum(long won, long points) {
    /** @param points absent from the replies about an order that has none */
    public static Sum of(long won, @Nullable Long points) {
        return new Sum(won, points == null ? 0 : points);
    }

    public Sum minus(Sum other) {
        return new Sum(won - other.won, points - other.points);
    }

    public boolean isSomething() {
        return won > 0 || points > 0;
    }

    public String in(Words words) {
        if (points == 0) {
            return words.won(won);
        }
        String inPoints = words.get("sum.points", points);
        return won == 0 ? inPoints : words.get("sum.both", words.won(won), inPoints);
    }
}
