package dev.hanbeon.backoffice.console.view;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.function.BiFunction;

/**
 * How to show one member of a reply, in a table or in a list of facts. A member is named by its path, such as
 * {@code audit/at}, and is blank when absent.
 *
 * @param label the message {@code label.LABEL} heads it
 */
public record Column(String label, boolean numeric, BiFunction<Visit, JsonNode, Cell> cell) {
    public static Column of(String label, BiFunction<Visit, JsonNode, Cell> cell) {
        return new Column(label, false, cell);
    }

    public static Column text(String member) {
        return member(member, false, (visit, value) -> Cell.of(value.asText()));
    }

    public static Column id(String member) {
        return member(member, false, (visit, value) -> Cell.of(value.asText()).styled("mono"));
    }

    /** A value of an enum. */
    public static Column code(String member) {
        return member(member, false, (visit, value) -> Cell.of(visit.code(value.asText())));
    }

    public static Column flag(String member) {
        return member(member, false, (visit, value) -> Cell.of(visit.say(value.asBoolean() ? "yes" : "no")));
    }

    public static Column won(String member) {
        return member(member, true, (visit, value) -> Cell.of(visit.won(value)));
    }

    public static Column number(String member) {
        return member(member, true, (visit, value) -> Cell.of(visit.words().number(value.asLong())));
    }

    public static Column time(String member) {
        return member(
                member, false, (visit, value) -> Cell.of(visit.time(value)).styled("time"));
    }

    /** Who made a write, and why. */
    public static Column audit(String member) {
        return member(
                        member,
                        false,
                        (visit, by) -> Cell.of(by.path("actor")
                                        .asText(by.path("principal").asText()))
                                .noting(by.path("reason").asText()))
                .labelled("by");
    }

    public static Column status() {
        return of("status", Badge::ofRow);
    }

    public static Column order() {
        return id("orderId").linked("/console/orders/{}", "orderId");
    }

    public static Column buttons(BiFunction<Visit, JsonNode, List<Link>> buttons) {
        return new Column("actions", true, buttons.andThen(Cell::buttons));
    }

    public Column labelled(String other) {
        return new Column(other, numeric, cell);
    }

    public Column linked(String template, String member) {
        return new Column(
                label,
                numeric,
                (visit, row) -> cell.apply(visit, row)
                        .linked(path(template, row.at("/" + member).asText())));
    }

    public Column noting(Column second) {
        return new Column(
                label,
                numeric,
                (visit, row) -> cell.apply(visit, row)
                        .noting(second.cell.apply(visit, row).text()));
    }

    private static Column member(String member, boolean numeric, BiFunction<Visit, JsonNode, Cell> show) {
        return new Column(member.substring(member.lastIndexOf('/') + 1), numeric, (visit, row) -> {
            JsonNode value = row.at("/" + member);
            return value.isMissingNode() ? Cell.BLANK : show.apply(visit, value);
        });
    }
}
