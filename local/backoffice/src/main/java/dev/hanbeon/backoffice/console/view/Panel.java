package dev.hanbeon.backoffice.console.view;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.client.ApiConnection;
import java.util.ArrayList;
import java.util.List;

/**
 * A card on a page.
 *
 * @param title empty where the page's own says it all
 * @param footer links to more
 */
public record Panel(String title, Body body, List<Link> footer) {
    public sealed interface Body permits Table, Facts, Verbatim, Steps, Chart {}

    public record Heading(String text, boolean numeric) {}

    /** @param whenEmpty says so in place of the rows */
    public record Table(List<Heading> headings, List<List<Cell>> rows, String whenEmpty) implements Body {}

    public record Fact(String label, Cell value) {}

    public record Facts(List<Fact> facts) implements Body {}

    public record Verbatim(String text) implements Body {}

    public record Step(String time, String source, Cell what) {}

    public record Steps(List<Step> steps) implements Body {}

    public static Panel of(Body body) {
        return new Panel("", body, List.of());
    }

    /** Leaves out the columns that are blank in every row. */
    public static Panel table(Visit visit, List<JsonNode> rows, List<TableColumn> columns, String whenEmpty) {
        List<TableColumn> used = columns.stream()
                .filter(column -> rows.stream()
                        .anyMatch(row -> !column.cell().apply(visit, row).isBlank()))
                .toList();
        return of(new Table(
                used.stream()
                        .map(column -> new Heading(visit.label(column.label()), column.numeric()))
                        .toList(),
                rows.stream()
                        .map(row -> used.stream()
                                .map(column -> column.cell().apply(visit, row))
                                .toList())
                        .toList(),
                visit.say(whenEmpty)));
    }

    /** Leaves out what is blank. */
    public static Panel facts(Visit visit, JsonNode thing, List<TableColumn> columns) {
        return of(new Facts(columns.stream()
                .map(column ->
                        new Fact(visit.label(column.label()), column.cell().apply(visit, thing)))
                .filter(fact -> !fact.value().isBlank())
                .toList()));
    }

    /** One page of a list, with links to the next and the first. */
    public static Panel paged(Visit visit, ApiConnection.Page page, List<TableColumn> columns, String whenEmpty) {
        List<Link> links = new ArrayList<>();
        if (visit.cursor() != null) {
            links.add(new Link(visit.say("firstPage"), visit.hereWith("cursor", null), "button"));
        }
        if (page.next() != null) {
            links.add(new Link(visit.say("nextPage"), visit.hereWith("cursor", page.next()), "button"));
        }
        return table(visit, page.items(), columns, links.isEmpty() ? whenEmpty : "empty.page")
                .followedBy(links);
    }

    public Panel titled(String text) {
        return new Panel(text, body, footer);
    }

    public Panel followedBy(List<Link> links) {
        return new Panel(title, body, links);
    }
}
