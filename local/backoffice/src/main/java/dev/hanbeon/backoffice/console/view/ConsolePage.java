package dev.hanbeon.backoffice.console.view;

import dev.hanbeon.terminal.Format;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a template draws inside the console's frame. A page's code fills it in. */
public final class ConsolePage {
    /** The name of the button that asks for a form again in the other language. */
    public static final String SWITCH_LANGUAGE = "switchLanguage";

    /** A choice of one day, sent as {@code date}. */
    public record DayPicker(LocalDate date, Link earlier, Link later) {}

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
    public @Nullable DayPicker day;

    /** The fields of a form that could not be sent, which a button sends again as they are. */
    public Map<String, List<String>> unsent = Map.of();

    /** Whether it has a form whose answers a change of language must carry over. */
    public boolean holdsAnswers;

    /** Whether something on it is about to change by itself, so that the browser should look again. */
    public boolean live;

    public ConsolePage(MenuItem section, String title) {
        this.section = section;
        this.title = Format.printable(title);
    }

    public static ConsolePage of(Visit visit, MenuItem section) {
        return new ConsolePage(section, visit.say(section.titleKey()));
    }

    public ConsolePage with(Panel panel) {
        main.add(panel);
        return this;
    }

    /** Offers each status, after the list's own default, and returns the one that is chosen. */
    public @Nullable String filterByStatus(Visit visit, String defaultKey, List<String> statuses) {
        String chosen = statuses.contains(visit.query("status")) ? visit.query("status") : null;
        filters.add(new Link(visit.say(defaultKey), visit.here(), chosen == null ? "current" : ""));
        statuses.forEach(status -> filters.add(new Link(
                visit.code(status), visit.here() + "?status=" + status, status.equals(chosen) ? "current" : "")));
        return chosen;
    }

    /** Offers other days, and returns the one that is chosen. */
    public LocalDate pickDay(Visit visit) {
        LocalDate date = visit.day();
        day = new DayPicker(
                date,
                new Link(visit.say("dayBefore"), visit.here() + "?date=" + date.minusDays(1), "button"),
                new Link(visit.say("dayAfter"), visit.here() + "?date=" + date.plusDays(1), "button"));
        return date;
    }
}
