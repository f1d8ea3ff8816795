package dev.hanbeon.backoffice.console.view;

import dev.hanbeon.terminal.Format;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One question of a form.
 *
 * @param value what it starts with
 * @param options for a choice: its values, each with the message {@code choice.NAME.VALUE}
 * @param most for units: how many can still come back
 */
@RecordBuilder
public record Field(
        String name,
        Kind kind,
        String label,
        String hint,
        boolean required,
        String value,
        List<String> options,
        long most)
        implements FieldBuilder.With {
    public enum Kind {
        TEXT,
        WON,
        INTEGER,
        /** How many units of an order's line came back. */
        UNITS,
        DATE,
        TIME,
        /** A time with a button for the present. */
        SIGHTING,
        CHOICE,
        CHECK
    }

    public static Field of(Visit visit, String name, Kind kind) {
        String hint = visit.words().has("hint." + name) ? visit.say("hint." + name) : "";
        return new Field(name, kind, visit.label(name), hint, kind != Kind.CHECK, "", List.of(), 0);
    }

    public static Field choice(Visit visit, String name, String... values) {
        return new Field(name, Kind.CHOICE, visit.label(name), "", true, "", List.of(values), 0);
    }

    public static Field units(String name, String label, String hint, long most) {
        return new Field(name, Kind.UNITS, Format.printable(label), hint, false, "", List.of(), most);
    }

    /** Null, and a box that is not ticked, start as nothing. */
    public Field startingAs(@Nullable Object start) {
        if (start instanceof Instant time) {
            return withValue(Format.time(time).replace(' ', 'T'));
        }
        return withValue(start == null || start.equals(false) ? "" : start.toString());
    }

    /** A browser leaves out a time's seconds when they are 0. */
    public boolean holdsSame(String typed, String start) {
        return typed.equals(start) || (kind == Kind.TIME && start.equals(typed + ":00"));
    }
}
