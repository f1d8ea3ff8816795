package dev.hanbeon.backoffice.console.view;

import dev.hanbeon.backoffice.explain.Explanation;
import dev.hanbeon.contracts.api.PageView;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;

/**
 * A card on a page.
 *
 * @param title empty where the page's own says it all
 * @param footer links to more
 */
public record Panel(String title, Body body, List<Link> footer) {
    public sealed interface Body permits Table, Items, Facts, Verbatim, Steps, Chart, Bars {}

    /** @param whenEmpty the message that stands in place of the rows */
    public record Table(List<ViewRow.Item> headings, List<List<Cell>> rows, String whenEmpty) implements Body {}

    public record Items(List<Cell> items, String whenEmpty) implements Body {}

    public record Facts(List<ViewRow.Item> facts) implements Body {}

    public record Verbatim(String text) implements Body {}

    public record Steps(List<Explanation.Step> steps) implements Body {}

    public static Panel of(Body body) {
        return new Panel("", body, List.of());
    }

    /** Has nothing but a message. */
    public static Panel saying(String messageKey) {
        return of(new Items(List.of(), messageKey));
    }

    /** Leaves out what is blank. */
    public static Panel facts(ViewRow row) {
        return of(new Facts(
                row.items.stream().filter(item -> !item.value().isBlank()).toList()));
    }

    public static <T> Panel table(
            Visit visit, List<T> things, BiFunction<Visit, T, ViewRow> describe, String whenEmpty) {
        return table(things.stream().map(thing -> describe.apply(visit, thing)).toList(), whenEmpty);
    }

    /** The first row names the columns. Those that are blank in every row are left out. */
    public static Panel table(List<ViewRow> rows, String whenEmpty) {
        List<ViewRow.Item> columns = rows.stream()
                .limit(1)
                .flatMap(first -> first.items.stream())
                .filter(column -> rows.stream()
                        .anyMatch(row -> !row.valueOf(column.label()).isBlank()))
                .toList();
        List<List<Cell>> cells = rows.stream()
                .map(row -> columns.stream()
                        .map(column -> row.valueOf(column.label()))
                        .toList())
                .toList();
        return of(new Table(columns, cells, whenEmpty));
    }

    /** One page of a list, with links to the next and the first. */
    public static <T> Panel paged(
            Visit visit, PageView<T> page, BiFunction<Visit, T, ViewRow> describe, String whenEmpty) {
        List<Link> links = new ArrayList<>();
        if (visit.cursor() != null) {
            links.add(new Link(visit.say("firstPage"), visit.hereWith("cursor", null), "button"));
        }
        if (page.next() != null) {
            links.add(new Link(visit.say("nextPage"), visit.hereWith("cursor", page.next()), "button"));
        }
        return table(visit, page.items(), describe, links.isEmpty() ? whenEmpty : "empty.page")
                .followedBy(links);
    }

    public Panel titled(String text) {
        return new Panel(text, body, footer);
    }

    public Panel followedBy(List<Link> links) {
        return new Panel(title, body, links);
    }
}
