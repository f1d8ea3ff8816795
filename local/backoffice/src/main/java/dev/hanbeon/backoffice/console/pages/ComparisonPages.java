package dev.hanbeon.backoffice.console.pages;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Each day's comparison of our money entries with Toss's transactions. */
public final class ComparisonPages {
    private static final List<TableColumn> DAYS = List.of(
            TableColumn.text("date").linked("/console/comparisons/{}", "date"),
            TableColumn.status(),
            TableColumn.number("transactions"),
            TableColumn.number("entries"),
            TableColumn.number("differences/open"),
            TableColumn.number("differences/acknowledged"),
            TableColumn.time("finishedAt"));
    private static final List<TableColumn> FACTS = List.of(
            TableColumn.code("phase"),
            TableColumn.number("transactions"),
            TableColumn.number("foreign"),
            TableColumn.number("entries"),
            TableColumn.number("paidAnotherWay"),
            TableColumn.number("run"),
            TableColumn.time("finishedAt"),
            TableColumn.time("nextAt"),
            TableColumn.text("lastError"));

    /** What it is, which way the money went, how the two sides differ, and what a person can do. */
    public static final List<TableColumn> DIFFERENCE_FACTS = List.of(
            TableColumn.of("kind", ComparisonPages::describe),
            TableColumn.of("atToss", ComparisonPages::keys),
            TableColumn.order().noting(TableColumn.time("at")),
            TableColumn.of("status", ComparisonPages::standing),
            TableColumn.audit("acknowledgedBy"));

    private static final List<TableColumn> DIFFERENCES = Stream.concat(
                    DIFFERENCE_FACTS.stream(), Stream.of(TableColumn.buttons(Buttons::difference)))
            .toList();

    private ComparisonPages() {}

    public static ConsolePage list(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.COMPARISONS);
        page.subtitle = visit.say("comparisons.about");
        page.actions.add(visit.action("compare", ""));
        return page.with(Panel.paged(visit, visit.page("/admin/comparisons"), DAYS, "empty.comparisons"));
    }

    public static ConsolePage show(Visit visit) {
        String date = visit.id("date");
        ConsolePage page = new ConsolePage(MenuItem.COMPARISONS, visit.say("comparisons.title", date));
        JsonNode day = visit.admin().find(path("/admin/comparisons/{}", date)).orElse(null);
        if (day == null || day.path("empty").asBoolean()) {
            page.actions.add(visit.action("compare", "date={}", date));
            return page.with(Panel.table(visit, List.of(), List.of(), day == null ? "empty.comparison" : "empty.day"));
        }
        page.badge = Badge.ofRow(visit, day);
        page.live = day.path("status").asText().equals("INCOMPLETE");
        page.actions.add(new Link(visit.say(MenuItem.MONEY.titleKey()), path("/console/money?date={}", date), "button"));
        page.actions.add(visit.action("compare", "date={}", date));
        return page.with(Panel.paged(
                                visit,
                                visit.page(path("/admin/comparisons/{}/differences", date)),
                                DIFFERENCES,
                                "empty.differences")
                        .titled(visit.say("comparisons.differences")))
                .with(Panel.facts(visit, day, FACTS).titled(visit.say("details")));
    }

    private static Cell describe(Visit visit, JsonNode difference) {
        boolean atToss = difference.has("tossAmount") || difference.has("foreignAmount");
        String amount = difference.has("foreignAmount")
                ? Columns.FOREIGN.cell().apply(visit, difference).text()
                : visit.won(difference.path(atToss ? "tossAmount" : "ourAmount"));
        String direction =
                difference.path("tossKind").asText(difference.path("ourKind").asText("UNKNOWN"));
        String kind = difference.path("kind").asText();
        String how = switch (kind) {
            case "AMOUNT_DIFFERS" -> visit.say("difference.ourAmount", visit.won(difference.path("ourAmount")));
            case "TAX_FREE_DIFFERS" ->
                visit.say(
                        "difference.taxFree",
                        visit.won(difference.path("tossTaxFreeAmount")),
                        visit.won(difference.path("ourTaxFreeAmount")));
            case "PAID_TWICE" -> visit.say("difference.paidTwice", visit.won(difference.path("paidTwiceAmount")));
            default -> visit.code(kind);
        };
        return Cell.of(visit.say("difference." + direction, amount))
                .styled("strong")
                .noting(how);
    }

    private static Cell keys(Visit visit, JsonNode difference) {
        String others = Stream.of("paymentKey", "tossOrderId")
                .filter(difference::has)
                .map(key -> visit.label(key) + " " + difference.path(key).asText())
                .collect(Collectors.joining(", "));
        return Cell.of(difference.path("transactionKey").asText())
                .styled("mono")
                .noting(others);
    }

    private static Cell standing(Visit visit, JsonNode difference) {
        String status = difference.path("status").asText();
        String next = "difference.next."
                + (status.equals("OPEN") ? difference.path("kind").asText() : status);
        return Badge.ofRow(visit, difference).noting(visit.words().has(next) ? visit.say(next) : "");
    }
}
