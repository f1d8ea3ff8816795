package dev.hanbeon.backoffice.console.forms;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.backoffice.console.pages.Buttons;
import dev.hanbeon.backoffice.console.pages.Columns;
import dev.hanbeon.backoffice.console.pages.ComparisonPages;
import dev.hanbeon.backoffice.console.view.TableColumn;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Parallel;
import dev.hanbeon.platform.http.Problem;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Dead letters, comparisons and the pause switch. */
final class OpsForms {
    private static final String PAUSE = "/admin/payments/pause";
    private static final List<TableColumn> LETTER = List.of(
            Columns.EVENT,
            Columns.CONSUMER,
            TableColumn.order(),
            TableColumn.status(),
            TableColumn.code("cause"),
            TableColumn.text("error"));

    private OpsForms() {}

    /** Of one letter, or of several whose ids are joined by commas. */
    static Form replay(Visit visit) {
        if (visit.query("id").contains(",")) {
            return replayMany(visit);
        }
        JsonNode letter = visit.admin().get(letter(visit));
        return aboutLetter(visit, letter)
                .asking(Field.of(visit, "destination", Field.Kind.TEXT).optional())
                .signed(visit)
                .sending(answers -> visit.admin()
                        .post(
                                letter(visit) + "/replay",
                                guarded(letter, answers)
                                        .put("destination", answers.text("destination"))
                                        .removeNulls(),
                                answers.key()));
    }

    static Form discard(Visit visit) {
        JsonNode letter = visit.admin().get(letter(visit));
        return aboutLetter(visit, letter)
                .dangerous()
                .signed(visit)
                .sending(answers ->
                        visit.admin().post(letter(visit) + "/discard", guarded(letter, answers), answers.key()));
    }

    static Form compare(Visit visit) {
        LocalDate date = visit.query("date").isEmpty() ? visit.today().minusDays(1) : visit.day();
        return new Form(MenuItem.COMPARISONS, MenuItem.COMPARISONS.href(), Basis.NONE)
                .asking(Field.of(visit, "date", Field.Kind.DATE).startingAs(date.toString()))
                .signed(visit)
                .reporting(answers -> {
                    visit.admin().post(path("/admin/comparisons/{}/run", answers.require("date")), answers.signature());
                    return FormOutcome.done(path("/console/comparisons/{}", answers.require("date")));
                });
    }

    static Form acknowledge(Visit visit) {
        String date = visit.id("date");
        String list = path("/admin/comparisons/{}/differences", date);
        JsonNode difference = visit.admin()
                .list(list)
                .filter(each -> each.path("differenceId").asText().equals(visit.id("difference")))
                .findFirst()
                .orElseThrow(() -> Problem.notFound("difference"));
        String route = list + path("/{}/acknowledge", visit.id("difference"));
        return new Form(
                        MenuItem.COMPARISONS,
                        path("/console/comparisons/{}", date),
                        Basis.of(difference, "status", "kind", "tossAmount", "ourAmount"))
                .showing(Panel.facts(visit, difference, ComparisonPages.DIFFERENCE_FACTS))
                .possibleAmong(visit, Buttons.difference(visit, difference))
                .lastChangedBy(difference.path("acknowledgedBy"))
                .signed(visit)
                .sending(answers -> visit.admin().post(route, answers.signature(), answers.key()));
    }

    static Form pause(Visit visit, boolean paused) {
        JsonNode now = visit.admin().get(PAUSE);
        Form form = new Form(MenuItem.OVERVIEW, MenuItem.OVERVIEW.href(), Basis.of(now, "paused", "by/at"))
                .showing(Panel.facts(visit, now, List.of(TableColumn.flag("paused"), TableColumn.audit("by"))))
                .possibleIf(now.path("paused").asBoolean() != paused)
                .lastChangedBy(now.path("by"))
                .signed(visit)
                .sending(answers -> visit.admin().put(PAUSE, answers.signature().put("paused", paused)));
        return paused ? form.dangerous() : form;
    }

    /** Only those that are still open are sent. The others are shown, so that nobody wonders where they went. */
    private static Form replayMany(Visit visit) {
        List<JsonNode> letters = new ArrayList<>();
        Parallel.map(
                Stream.of(visit.query("id").split(",", -1)).distinct().limit(Visit.PAGE_SIZE),
                id -> visit.admin().get(path("/admin/dead-letters/{}", id)),
                letters::add);
        List<String> open = letters.stream()
                .filter(letter -> letter.path("status").asText().equals("OPEN"))
                .map(letter -> letter.path("id").asText())
                .toList();
        Form form = new Form(MenuItem.DEAD_LETTERS, MenuItem.DEAD_LETTERS.href(), Basis.NONE.and(open));
        return form.showing(Panel.table(
                        visit, letters, List.of(Columns.EVENT.noting(TableColumn.order()), TableColumn.status()), "empty.page"))
                .possibleIf(!open.isEmpty())
                .moving(visit.words().number(open.size()), "do.replay.amount")
                .signed(visit)
                .reporting(answers -> {
                    ObjectNode body = answers.signature().putPOJO("ids", open).put("expectedStatus", "OPEN");
                    long left = visit.admin()
                            .post("/admin/dead-letters/replay", body, answers.key())
                            .path("items")
                            .valueStream()
                            .filter(outcome -> outcome.has("code"))
                            .count();
                    return left == 0
                            ? FormOutcome.done(form.back)
                            : new FormOutcome(
                                    form.back,
                                    later -> new Notice("warn", later.say("do.replay.some", open.size() - left, left)));
                });
    }

    private static Form aboutLetter(Visit visit, JsonNode letter) {
        return new Form(
                        MenuItem.DEAD_LETTERS,
                        path("/console/dead-letters/{}", visit.id("id")),
                        Basis.of(letter, "status", "replays"))
                .showing(Panel.facts(visit, letter, LETTER))
                .possibleAmong(visit, Buttons.deadLetter(visit, letter))
                .lastChangedBy(Columns.lastAudit(letter.path("history").valueStream(), "audit"));
    }

    private static ObjectNode guarded(JsonNode letter, Answers answers) {
        return answers.signature().set("expectedStatus", letter.path("status"));
    }

    private static String letter(Visit visit) {
        return path("/admin/dead-letters/{}", visit.id("id"));
    }
}
