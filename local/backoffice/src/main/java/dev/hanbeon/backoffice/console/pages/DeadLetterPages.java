package dev.hanbeon.backoffice.console.pages;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.client.ApiConnection;
import java.util.List;

/** Messages that could not be handled or delivered. */
public final class DeadLetterPages {
    private static final List<TableColumn> LIST = List.of(
            Columns.EVENT.noting(Columns.CONSUMER),
            TableColumn.status(),
            TableColumn.code("cause").noting(TableColumn.text("error")),
            TableColumn.order(),
            TableColumn.time("failedAt"),
            TableColumn.buttons(Buttons::deadLetter));
    private static final List<TableColumn> FACTS = List.of(
            Columns.CONSUMER,
            TableColumn.order(),
            TableColumn.code("cause"),
            TableColumn.text("error"),
            TableColumn.number("attempts"),
            TableColumn.number("failures"),
            TableColumn.number("replays"),
            TableColumn.time("failedAt"),
            TableColumn.time("nextReplayAt"));
    private static final List<TableColumn> HISTORY = List.of(
            TableColumn.code("kind").noting(TableColumn.text("failure/error")),
            TableColumn.id("destination"),
            TableColumn.audit("audit"),
            TableColumn.time("at"));

    private DeadLetterPages() {}

    public static ConsolePage list(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.DEAD_LETTERS);
        page.subtitle = visit.say("deadLetters.about");
        String status =
                page.filterByStatus(visit, "filter.unfinished", List.of("OPEN", "SCHEDULED", "REPLAYED", "DISCARDED"));
        ApiConnection.Page letters = visit.page(Query.with("/admin/dead-letters", "status", status));
        List<String> open = letters.items().stream()
                .filter(letter -> letter.path("status").asText().equals("OPEN"))
                .map(letter -> letter.path("id").asText())
                .toList();
        if (open.size() > 1) {
            String href =
                    visit.action("replay", "id={}", String.join(",", open)).href();
            page.actions.add(new Link(visit.say("deadLetters.replayThese", open.size()), href, "button"));
        }
        return page.with(Panel.paged(visit, letters, LIST, status == null ? "empty.deadLetters" : "empty.status"));
    }

    public static ConsolePage show(Visit visit) {
        JsonNode letter = visit.admin().get(path("/admin/dead-letters/{}", visit.id("id")));
        ConsolePage page = new ConsolePage(MenuItem.DEAD_LETTERS, letter.path("eventType").asText(visit.say("unreadable")));
        page.subtitle = letter.path("id").asText();
        page.badge = Badge.ofRow(visit, letter);
        page.actions.addAll(Buttons.deadLetter(visit, letter));
        page.side.add(Panel.facts(visit, letter, FACTS).titled(visit.say("details")));
        return page.with(Panel.table(visit, letter.path("history").valueStream().toList(), HISTORY, "empty.page")
                        .titled(visit.say("history")))
                .with(Panel.of(new Panel.Verbatim(letter.path("body").asText())).titled(visit.say("deadLetters.body")));
    }
}
