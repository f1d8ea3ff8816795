package dev.hanbeon.order.api;

import dev.hanbeon.contracts.api.order.LineUnits;
import dev.hanbeon.order.pricing.Limits;
import dev.hanbeon.platform.http.Fields;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;

/** Reads the {@code items} of a return or a parcel, which name each of the order's lines at most once. */
final class LineItems {
    private LineItems() {}

    static <T> List<T> read(Fields body, int atLeast, BiFunction<LineUnits, Fields, T> rest) {
        Set<Integer> lines = new HashSet<>();
        return body.objects("items", atLeast, Limits.MAX_LINES, item -> {
            int line = (int) item.integer("line", 0, Integer.MAX_VALUE);
            if (!lines.add(line)) {
                throw item.invalid("line", "is listed twice");
            }
            return rest.apply(new LineUnits(line, (int) item.integer("quantity", 1, Integer.MAX_VALUE)), item);
        });
    }
}
