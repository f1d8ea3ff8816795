package dev.hanbeon.backoffice.console.view;

import dev.hanbeon.client.PagedList;
import dev.hanbeon.terminal.Format;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/** What a template draws inside the console's frame. A page's code fills it in. */
public final class ConsolePage {
    /** The name of the button that asks for a form again in the other language. */
    public static final String SWITCH_LANGUAGE = "switchLanguage";

    /** Posts these fields to the page's own address. */
    public record Button(String text, Map<String, String> fields) {}

    public final MenuItem section;
    public final String title;
    public final List<Link> actions = new ArrayList<>();
    public final List<Notice> notices = new ArrayList<>();
    public final List<Link> tabs = new ArrayList<>();
    public final List<Link> filters = new ArrayList<>();
    public final List<Panel> main = new ArrayList<>();
    public final List<Panel> side = new ArrayList<>();
    public String subtitle = "";
    public Cell badge = Cell.BLANK;

    /** It stands beside the filters. */
    public @Nullable Button button;

    /** The day that is shown, on a page that offers other days. */
    public @Nullable LocalDate day;

    /** The fields of a form that could not be sent, which a button sends again as they are. */
    public Map<String, List<String>> unsent = Map.of();

    /** Whether it has a form whose answers a change of language must carry over. */
    public boolean holdsAnswers;

    /** Whether something on it is about to change by itself, so that the browser should look again. */
    public boolean live;

    private final Visit visit;
    private boolean filtered;

    public ConsolePage(Visit visit, MenuItem section, String title) {
        this.visit = visit;
        this.section = section;
        this.title = Format.printable(title);
    }

    /** A section's own page, with a sentence about it. */
    public static ConsolePage of(Visit visit, MenuItem section, String aboutKey, Object... arguments) {
        ConsolePage page = new ConsolePage(visit, section, visit.say(section.titleKey()));
        page.subtitle = visit.say(aboutKey, arguments);
        return page;
    }

    public ConsolePage with(Panel panel) {
        main.add(panel);
        return this;
    }

    public ConsolePage with(String titleKey, Panel panel) {
        return with(panel.titled(visit.say(titleKey)));
    }

    /** Adds the page of a list that the visit's cursor names. */
    public <T> ConsolePage withList(PagedList<T> list, BiFunction<Visit, T, ViewRow> describe, String whenEmpty) {
        return with(Panel.paged(visit, visit.page(list), describe, filtered ? "empty.status" : whenEmpty));
    }

    public void addFacts(String titleKey, ViewRow facts) {
        side.add(Panel.facts(facts).titled(visit.say(titleKey)));
    }

    public void addTab(String titleKey, String href) {
        tabs.add(new Link(visit.say(titleKey), href, href.equals(visit.here()) ? "current" : ""));
    }

    /** Offers each status, after the list's own default, and returns the one that is chosen. */
    public <E extends Enum<E>> @Nullable E filterByStatus(String defaultKey, List<E> statuses) {
        E chosen = statuses.stream()
                .filter(status -> status.name().equals(visit.query("status")))
                .findFirst()
                .orElse(null);
        filtered = chosen != null;
        filters.add(new Link(visit.say(defaultKey), visit.here(), filtered ? "" : "current"));
        statuses.forEach(status -> filters.add(new Link(
                visit.code(status), visit.here() + "?status=" + status, status.equals(chosen) ? "current" : "")));
        return chosen;
    }

    /** Offers other days, and returns the one that is chosen. */
    public LocalDate pickDay() {
        day = visit.day();
        return day;
    }
}
