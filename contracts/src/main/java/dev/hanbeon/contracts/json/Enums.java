package dev.hanbeon.contracts.json;

import java.util.List;
import java.util.stream.Stream;

/** The API's enums end in {@code UNRECOGNIZED}, which only a client ever holds. A service stores enums of its own. */
public final class Enums {
    private Enums() {}

    /** The constant of the same name. */
    public static <E extends Enum<E>> E as(Class<E> type, Enum<?> value) {
        return Enum.valueOf(type, value.name());
    }

    /** The values that can be sent. */
    public static <E extends Enum<E>> List<E> known(Class<E> type) {
        return Stream.of(type.getEnumConstants())
                .filter(value -> !isUnrecognized(value))
                .toList();
    }

    /** As the API writes it, which for a few enums is in lower case. */
    public static String spelling(Enum<?> value) {
        return Json.read(Json.write(value), String.class);
    }

    static boolean isUnrecognized(Enum<?> value) {
        return value.name().equals("UNRECOGNIZED");
    }
}
