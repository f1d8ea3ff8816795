package dev.hanbeon.backoffice.console.pages;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.Column;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.Page;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.Section;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.client.ApiConnection;
import java.util.List;

/** Messages that could not be handled or delivered. */
public final class DeadLetterPages {
    private static final List<Column> LIST = List.of(
            Columns.EVENT.noting(Columns.CONSUMER),
            Column.status(),
            Column.code("cause").noting(Column.text("error")),
            Column.order(),
            Column.time("failedAt"),
            Column.buttons(Buttons::deadLetter));
    private static final List<Column> FACTS = List.of(
            Columns.CONSUMER,
            Column.order(),
            Column.code("cause"),
            Column.text("error"),
            Column.number("attempts"),
            Column.number("failures"),
            Column.number("replays"),
            Column.time("failedAt"),
            Column.time("nextReplayAt"));
    private static final List<Column> HISTORY = List.of(
            Column.code("kind").noting(Column.text("failure/error")),
            Column.id("destination"),
            Column.audit("audit"),
            Column.time("at"));

    private DeadLetterPages() {}

    public static Page list(Visit visit) {
        Page page = Page.of(visit, Section.DEAD_LETTERS);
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

    public static Page show(Visit visit) {
        JsonNode letter = visit.admin().get(path("/admin/dead-letters/{}", visit.id("id")));
        Page page = new Page(Section.DEAD_LETTERS, letter.path("eventType").asText(visit.say("unreadable")));
        page.subtitle = letter.path("id").asText();
        page.badge = Badge.ofRow(visit, letter);
        page.actions.addAll(Buttons.deadLetter(visit, letter));
        page.side.add(Panel.facts(visit, letter, FACTS).titled(visit.say("details")));
        return page.with(Panel.table(visit, letter.path("history").valueStream().toList(), HISTORY, "empty.page")
                        .titled(visit.say("history")))
                .with(Panel.of(new Panel.Verbatim(letter.path("body").asText())).titled(visit.say("deadLetters.body")));
    }
}
