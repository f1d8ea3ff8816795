package dev.hanbeon.platform.rows;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * How one kind of record is stored. Raise {@code format} whenever the record gains a component, and make that
 * component {@code @Nullable}: older rows then still open, and older code refuses the row instead of dropping the field.
 */
public record RowType<T extends Stored>(String name, int format, Class<T> record) {

    private static final Map<Class<?>, RowType<?>> DECLARED = new ConcurrentHashMap<>();

    /** For a constant of the record itself, which Java sets before the first such record exists. */
    public static <T extends Stored> RowType<T> declare(String name, int format, Class<T> record) {
        RowType<T> type = new RowType<>(name, format, record);
        if (DECLARED.putIfAbsent(record, type) != null) {
            throw new IllegalStateException(record.getName() + " declares two row types");
        }
        return type;
    }

    public T decode(Row row) {
        if (!row.type().equals(name)) {
            throw new IllegalStateException(row.key() + " holds a " + row.type() + ", not a " + name);
        }
        if (row.format() > format) {
            throw new IllegalStateException(
                    row.key() + " has format " + row.format() + ", and this release reads up to " + format);
        }
        try {
            return Json.read(row.body(), record);
        } catch (MalformedJson e) {
            throw new IllegalStateException(row.key() + " is damaged: " + e.getMessage(), e);
        }
    }

    public static Row encode(Stored value, long version) {
        RowType<?> type = requireNonNull(
                DECLARED.get(value.getClass()), () -> value.getClass().getName() + " declares no row type");
        Key key = value.key();
        Due due = value.due();
        Owner owner = value.owner();
        Work work = value.work();
        return new Row(
                key,
                type.name(),
                type.format(),
                version,
                value.generation(),
                due == null ? null : due.placeOf(key),
                owner == null ? null : owner.placeOf(key),
                work == null ? null : work.placeOf(key),
                Json.write(value));
    }
}
