package dev.hanbeon.backoffice.console.forms;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.terminal.Format;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/**
 * One question of a form.
 *
 * @param value what it starts with
 * @param options for a choice
 * @param most for units: how many can still come back
 */
public record Field(
        String name,
        Kind kind,
        String label,
        String hint,
        boolean required,
        String value,
        List<Option> options,
        long most) {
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

    public record Option(String value, String text) {}

    static Field of(Visit visit, String name, Kind kind) {
        String hint = "hint." + name;
        return new Field(
                name,
                kind,
                visit.label(name),
                visit.words().has(hint) ? visit.say(hint) : "",
                kind != Kind.CHECK,
                "",
                List.of(),
                0);
    }

    static Field choice(Visit visit, String name, String... values) {
        List<Option> options = Arrays.stream(values)
                .map(value -> new Option(value, visit.say("choice." + name + "." + value)))
                .toList();
        return new Field(name, Kind.CHOICE, visit.label(name), "", true, "", options, 0);
    }

    static Field units(String name, String label, String hint, long most) {
        return new Field(name, Kind.UNITS, Format.printable(label), hint, false, "", List.of(), most);
    }

    Field optional() {
        return new Field(name, kind, label, hint, false, value, options, most);
    }

    Field startingAs(String start) {
        return new Field(name, kind, label, hint, required, start, options, most);
    }

    /** Starts with a member of a reply, if it is there. */
    Field startingAs(JsonNode member) {
        if (kind == Kind.TIME && member.isTextual()) {
            return startingAs(Format.time(Instant.parse(member.asText())).replace(' ', 'T'));
        }
        return startingAs(kind == Kind.CHECK && !member.asBoolean() ? "" : member.asText(value));
    }

    /** A browser leaves out a time's seconds when they are 0. */
    boolean holdsSame(String typed, String start) {
        return typed.equals(start) || (kind == Kind.TIME && start.equals(typed + ":00"));
    }
}
