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
public record TableColumn(String label, boolean numeric, BiFunction<Visit, JsonNode, Cell> cell) {
    public static TableColumn of(String label, BiFunction<Visit, JsonNode, Cell> cell) {
        return new TableColumn(label, false, cell);
    }

    public static TableColumn text(String member) {
        return member(member, false, (visit, value) -> Cell.of(value.asText()));
    }

    public static TableColumn id(String member) {
        return member(member, false, (visit, value) -> Cell.of(value.asText()).styled("mono"));
    }

    /** A value of an enum. */
    public static TableColumn code(String member) {
        return member(member, false, (visit, value) -> Cell.of(visit.code(value.asText())));
    }

    public static TableColumn flag(String member) {
        return member(member, false, (visit, value) -> Cell.of(visit.say(value.asBoolean() ? "yes" : "no")));
    }

    public static TableColumn won(String member) {
        return member(member, true, (visit, value) -> Cell.of(visit.won(value)));
    }

    public static TableColumn number(String member) {
        return member(member, true, (visit, value) -> Cell.of(visit.words().number(value.asLong())));
    }

    public static TableColumn time(String member) {
        return member(
                member, false, (visit, value) -> Cell.of(visit.time(value)).styled("time"));
    }

    /** Who made a write, and why. */
    public static TableColumn audit(String member) {
        return member(
                        member,
                        false,
                        (visit, by) -> Cell.of(by.path("actor")
                                        .asText(by.path("principal").asText()))
                                .noting(by.path("reason").asText()))
                .labelled("by");
    }

    public static TableColumn status() {
        return of("status", Badge::ofRow);
    }

    public static TableColumn order() {
        return id("orderId").linked("/console/orders/{}", "orderId");
    }

    public static TableColumn buttons(BiFunction<Visit, JsonNode, List<Link>> buttons) {
        return new TableColumn("actions", true, buttons.andThen(Cell::buttons));
    }

    public TableColumn labelled(String other) {
        return new TableColumn(other, numeric, cell);
    }

    public TableColumn linked(String template, String member) {
        return new TableColumn(
                label,
                numeric,
                (visit, row) -> cell.apply(visit, row)
                        .linked(path(template, row.at("/" + member).asText())));
    }

    public TableColumn noting(TableColumn second) {
        return new TableColumn(
                label,
                numeric,
                (visit, row) -> cell.apply(visit, row)
                        .noting(second.cell.apply(visit, row).text()));
    }

    private static TableColumn member(String member, boolean numeric, BiFunction<Visit, JsonNode, Cell> show) {
        return new TableColumn(member.substring(member.lastIndexOf('/') + 1), numeric, (visit, row) -> {
            JsonNode value = row.at("/" + member);
            return value.isMissingNode() ? Cell.BLANK : show.apply(visit, value);
        });
    }
}
