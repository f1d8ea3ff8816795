package dev.hanbeon.backoffice.console.pages;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.console.view.Address;
import dev.hanbeon.backoffice.console.view.Badge;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.MenuItem;
import dev.hanbeon.backoffice.console.view.Panel;
import dev.hanbeon.backoffice.console.view.ViewRow;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.contracts.api.PageView;
import dev.hanbeon.contracts.api.ops.DeadLetterStatus;
import dev.hanbeon.contracts.api.ops.DeadLetterView;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Messages that could not be handled or delivered. */
public final class DeadLetterPages {
    private static final List<DeadLetterStatus> STATUSES = List.of(
            DeadLetterStatus.OPEN, DeadLetterStatus.SCHEDULED, DeadLetterStatus.REPLAYED, DeadLetterStatus.DISCARDED);

    private DeadLetterPages() {}

    public static ConsolePage list(Visit visit) {
        ConsolePage page = ConsolePage.of(visit, MenuItem.DEAD_LETTERS, "deadLetters.about");
        DeadLetterStatus status = page.filterByStatus("filter.unfinished", STATUSES);
        PageView<DeadLetterView> letters =
                visit.page(visit.admin().deadLetters().list(status, null));
        List<String> open = idsOfOpen(letters.items());
        if (open.size() > 1) {
            String href =
                    visit.action("replay", "id={}", String.join(",", open)).href();
            page.actions.add(new Link(visit.say("deadLetters.replayThese", open.size()), href, "button"));
        }
        String whenEmpty = status == null ? "empty.deadLetters" : "empty.status";
        return page.with(Panel.paged(visit, letters, DeadLetterPages::row, whenEmpty));
    }

    public static ConsolePage show(Visit visit) {
        DeadLetterView letter = visit.admin().deadLetters().get(visit.id("id"));
        ConsolePage page = new ConsolePage(visit, MenuItem.DEAD_LETTERS, eventType(visit, letter));
        page.subtitle = letter.id();
        page.badge = Badge.of(visit, letter.status().name());
        page.actions.addAll(Buttons.deadLetter(visit, letter));
        page.addFacts("details", facts(visit, letter));
        List<DeadLetterView.HistoryEntry> history = requireNonNull(letter.history());
        return page.with("history", Panel.table(visit, history, DeadLetterPages::historyRow, "empty.page"))
                .with("deadLetters.body", Panel.of(new Panel.Verbatim(requireNonNullElse(letter.body(), ""))));
    }

    public static List<String> idsOfOpen(List<DeadLetterView> letters) {
        return letters.stream()
                .filter(letter -> letter.status() == DeadLetterStatus.OPEN)
                .map(DeadLetterView::id)
                .toList();
    }

    /** A row that starts with the letter's event, as a link to its page. */
    public static ViewRow event(Visit visit, DeadLetterView letter) {
        return new ViewRow(visit).text("eventType", eventType(visit, letter)).linking(Address.DEAD_LETTER, letter.id());
    }

    public static @Nullable String consumer(DeadLetterView letter) {
        DeadLetterView.Origin origin = letter.origin();
        return origin.consumer() != null ? origin.service() + "/" + origin.consumer() : origin.queue();
    }

    private static String eventType(Visit visit, DeadLetterView letter) {
        return requireNonNullElse(letter.eventType(), visit.say("unreadable"));
    }

    private static ViewRow row(Visit visit, DeadLetterView letter) {
        return event(visit, letter)
                .noting(consumer(letter))
                .status(letter.status())
                .code("cause", letter.cause())
                .noting(letter.error())
                .order(letter.orderId())
                .time("failedAt", letter.failedAt())
                .buttons(Buttons.deadLetter(visit, letter));
    }

    private static ViewRow facts(Visit visit, DeadLetterView letter) {
        return new ViewRow(visit)
                .id("consumer", consumer(letter))
                .order(letter.orderId())
                .code("cause", letter.cause())
                .text("error", letter.error())
                .number("attempts", letter.attempts())
                .number("failures", letter.failures())
                .number("replays", letter.replays())
                .time("failedAt", letter.failedAt())
                .time("nextReplayAt", letter.nextReplayAt());
    }

    private static ViewRow historyRow(Visit visit, DeadLetterView.HistoryEntry entry) {
        return new ViewRow(visit)
                .code("kind", entry.kind())
                .noting(entry.failure() == null ? "" : entry.failure().error())
                .id("destination", entry.destination())
                .audit(entry.audit())
                .time("at", entry.at());
    }
}
