package dev.hanbeon.backoffice.console.pages;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Cell;
import dev.hanbeon.backoffice.console.view.Chart;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.Parallel;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.ApiException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What needs a person now, oldest first, and today's money. */
public final class Overview {
    /** The ledgers list their oldest rows first, so these are the ones that matter. */
    private static final int ROWS_OF_EACH_KIND = 20;

    /** Comparisons come newest first, so as many as one call gives. */
    private static final int DAYS_COMPARED = 100;

    private record Reading(
            Need need,
            List<JsonNode> rows,
            boolean more,
            @Nullable ApiException error) {}

    private record Item(Need need, JsonNode row) {}

    private Overview() {}

    public static ConsolePage show(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.OVERVIEW);
        page.subtitle = visit.say("overview.asOf", visit.words().time(visit.now()));
        List<Reading> readings = new ArrayList<>();
        Parallel.map(
                Stream.concat(Need.CAUSES.stream(), Need.SYMPTOMS.stream()), need -> read(visit, need), readings::add);
        if (readings.stream().allMatch(reading -> reading.error() != null)) {
            // One sentence says more than a notice for every list.
            throw Objects.requireNonNull(readings.get(0).error());
        }
        addOrName(visit, page, "overview.pause", () -> addPause(visit, page));
        page.main.add(needs(visit, page, readings));
        addOrName(visit, page, "overview.today", () -> addChart(visit, page));
        return page;
    }

    private static void addOrName(Visit visit, ConsolePage page, String nameKey, Runnable part) {
        try {
            part.run();
        } catch (ApiException e) {
            page.notices.add(unread(visit, visit.say(nameKey), e));
        }
    }

    private static Notice unread(Visit visit, String what, ApiException error) {
        Notice why = Notice.of(visit, error);
        return new Notice("bad", visit.say("overview.unread", what), why.text() + " " + why.detail(), List.of());
    }

    private static void addChart(Visit visit, ConsolePage page) {
        Link entries = new Link(visit.say("overview.entries"), MenuItem.MONEY.href(), "");
        page.main.add(Panel.of(Chart.read(visit, visit.today()))
                .titled(visit.say("overview.today"))
                .followedBy(List.of(entries)));
    }

    private static void addPause(Visit visit, ConsolePage page) {
        JsonNode pause = visit.admin().get("/admin/payments/pause");
        if (pause.path("paused").asBoolean()) {
            page.notices.add(new Notice(
                    "warn",
                    visit.say("overview.paused", visit.time(pause.at("/by/at"))),
                    pause.at("/by/actor").asText() + ": "
                            + pause.at("/by/reason").asText(),
                    List.of(visit.action("resume", ""))));
        } else {
            page.actions.add(visit.action("pause", ""));
        }
    }

    /** One service that is down must not hide what the others need. */
    private static Reading read(Visit visit, Need need) {
        try {
            ApiConnection.Page page = visit.admin()
                    .page(need.list(), need.equals(Need.COMPARISON) ? DAYS_COMPARED : ROWS_OF_EACH_KIND, null);
            List<JsonNode> rows = page.items().stream()
                    .filter(row -> need.appliesTo(row, visit.now()))
                    .toList();
            return new Reading(
                    need,
                    rows,
                    page.next() != null && rows.size() == page.items().size(),
                    null);
        } catch (ApiException e) {
            return new Reading(
                    need, List.of(), false, need.equals(Need.PURCHASE) && WalletPages.meansNoWallet(e) ? null : e);
        }
    }

    private static Panel needs(Visit visit, ConsolePage page, List<Reading> readings) {
        List<Item> items = new ArrayList<>();
        List<Link> more = new ArrayList<>();
        Set<JsonNode> ordersShown = new HashSet<>();
        boolean allRead = true;
        for (Reading reading : readings) {
            Need need = reading.need();
            String kind = visit.say("need." + need.name());
            for (JsonNode row : reading.rows()) {
                if (ordersShown.add(row.path("orderId")) || Need.CAUSES.contains(need)) {
                    items.add(new Item(need, row));
                }
            }
            if (reading.more()) {
                more.add(new Link(visit.say("overview.more", kind), need.all(), ""));
            }
            if (reading.error() != null) {
                allRead = false;
                page.notices.add(unread(visit, kind, reading.error()));
            }
        }
        items.sort(Comparator.comparing(item -> item.need().began(item.row())));
        List<Panel.Heading> headings = Stream.of("need", "subject", "amount", "waited", "actions")
                .map(label -> new Panel.Heading(visit.label(label), label.equals("amount") || label.equals("actions")))
                .toList();
        Panel.Table table = new Panel.Table(
                headings,
                items.stream()
                        .map(item -> cells(visit, item.need(), item.row()))
                        .toList(),
                visit.say(allRead ? "empty.needs" : "empty.needsRead"));
        String count = items.isEmpty() ? "" : " · " + items.size() + (more.isEmpty() ? "" : "+");
        return new Panel(visit.say("overview.needs") + count, table, more);
    }

    private static List<Cell> cells(Visit visit, Need need, JsonNode row) {
        String id = row.path(need.id()).asText();
        String cause = Stream.of("/failureCode", "/lastError", "/error", "/handling/lastError")
                .map(pointer -> row.at(pointer).asText())
                .filter(text -> !text.isEmpty())
                .findFirst()
                .orElse(visit.code(row.at(row.has("notAtToss") ? "/notAtToss/kind" : "/handling/ledger")
                        .asText()));
        JsonNode amount = row.has("notAtToss") ? row.at("/notAtToss/amount") : row.path("amount");
        return List.of(
                Cell.of(visit.say("need." + need.name()))
                        .styled("strong")
                        .linked(path(need.link(), id))
                        .noting(cause),
                Cell.of(row.path("orderId").asText(id))
                        .styled("mono")
                        .noting(row.path("eventType").asText()),
                row.has("refundId")
                        ? Columns.REFUND_AMOUNT.cell().apply(visit, row)
                        : amount.isNumber() ? Cell.of(visit.won(amount)) : Cell.BLANK,
                Cell.of(age(visit, Duration.between(need.began(row), visit.now())))
                        .styled("time"),
                Cell.buttons(need.buttons().apply(visit, row)));
    }

    private static String age(Visit visit, Duration age) {
        if (age.toDays() > 0) {
            return visit.say("age.days", age.toDays(), age.toHoursPart());
        }
        return age.toHours() > 0
                ? visit.say("age.hours", age.toHours(), age.toMinutesPart())
                : visit.say("age.minutes", Math.max(0, age.toMinutes()));
    }
}
