package dev.hanbeon.terminal;

import static java.util.stream.Collectors.joining;

import dev.hanbeon.contracts.api.payment.ForeignAmount;
import dev.hanbeon.contracts.json.Enums;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One thing to show of a row. A value that is absent shows as nothing. */
public record Column<T>(String title, boolean rightAligned, Function<T, String> cell) {
    /** Reads a value that a row may lack. */
    public interface Getter<T, V> {
        @Nullable
        V of(T row);
    }

    /** A flag shows as yes or no, a list with commas, and an enum as the API spells it. */
    public static <T> Column<T> text(String title, Getter<T, ?> value) {
        return of(title, false, value, Column::plain);
    }

    public static <T> Column<T> won(String title, Getter<T, Long> value) {
        return of(title, true, value, Format::won);
    }

    public static <T> Column<T> foreign(String title, Getter<T, ForeignAmount> value) {
        return of(title, true, value, Format::foreign);
    }

    public static <T> Column<T> count(String title, Getter<T, Number> value) {
        return of(title, true, value, number -> Format.number(number.longValue()));
    }

    public static <T> Column<T> time(String title, Getter<T, Instant> value) {
        return of(title + " (KST)", false, value, Format::time);
    }

    /** The same column for a larger row, of which this one's row is a part. */
    public <W> Column<W> within(Getter<W, T> part) {
        return of(title, rightAligned, part, cell);
    }

    @SafeVarargs
    public static <T> List<Column<T>> extend(List<Column<T>> columns, Column<T>... more) {
        List<Column<T>> all = new ArrayList<>(columns);
        for (Column<T> column : more) {
            all.add(column);
        }
        return all;
    }

    private static <T, V> Column<T> of(String title, boolean right, Getter<T, V> getter, Function<V, String> format) {
        return new Column<>(title, right, row -> {
            V value = getter.of(row);
            return value == null ? "" : format.apply(value);
        });
    }

    private static String plain(Object value) {
        if (value instanceof Boolean flag) {
            return flag ? "yes" : "no";
        }
        if (value instanceof List<?> list) {
            return list.stream().map(Column::plain).collect(joining(", "));
        }
        if (value instanceof Map<?, ?> entries) {
            return Format.pairs(entries);
        }
        return value instanceof Enum<?> constant ? Enums.spelling(constant) : value.toString();
    }
}
