package dev.hanbeon.backoffice.console.view;

import static dev.hanbeon.client.ApiConnection.path;

import dev.hanbeon.backoffice.explain.MethodWords;
import dev.hanbeon.backoffice.explain.Phrases;
import dev.hanbeon.backoffice.month.Months;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.client.PagedList;
import dev.hanbeon.contracts.api.PageView;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.web.Words;
import io.javalin.http.Context;
import java.time.Instant;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.format.DateTimeParseException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One request for a page: what it asks for, the API to ask, and the words to answer in. */
public record Visit(Context context, Words words, HanbeonClient admin, Instant now) {
    public static final int PAGE_SIZE = 50;

    /** Empty if absent. */
    public String query(String name) {
        return Objects.toString(context.queryParam(name), "");
    }

    /** A parameter, of the path or else the query, without which there is nothing to show. */
    public String id(String name) {
        String id = context.pathParamMap().getOrDefault(name, query(name));
        if (!Text.line(255).allows(id)) {
            throw Problem.notFound("page");
        }
        return id;
    }

    public @Nullable String cursor() {
        return context.queryParam("cursor");
    }

    /** The page of a list that this visit's cursor names. */
    public <T> PageView<T> page(PagedList<T> list) {
        return list.page(PAGE_SIZE, cursor());
    }

    public LocalDate today() {
        return LocalDate.ofInstant(now, Format.KOREA);
    }

    /** The day that the path or the query asks for, or else today. */
    public LocalDate day() {
        String date = context.pathParamMap().getOrDefault("date", query("date"));
        try {
            return date.isEmpty() ? today() : LocalDate.parse(date.length() == "2026-03-01".length() ? date : "");
        } catch (DateTimeParseException e) {
            throw Problem.invalid("date", "must be a day such as 2026-03-01");
        }
    }

    public String here() {
        return context.path();
    }

    /** This page with one parameter changed or, for null, taken away. */
    public String hereWith(String name, @Nullable String value) {
        String target = here();
        for (String kept : context.queryParamMap().keySet()) {
            if (!kept.equals(name) && !kept.equals("done") && kept.matches("[a-zA-Z]+")) {
                target = withParameter(target, kept, query(kept));
            }
        }
        return value == null ? target : withParameter(target, name, value);
    }

    public static String withParameter(String href, String name, String value) {
        return href + (href.contains("?") ? "&" : "?") + path("{}={}", name, value);
    }

    public String say(String key, Object... arguments) {
        return words.get(key, arguments);
    }

    public String label(String name) {
        return say("label." + name);
    }

    /** A value that has no message is shown as it is. */
    public String code(String value) {
        return words.has("code." + value) ? say("code." + value) : value;
    }

    public String code(@Nullable Enum<?> value) {
        return value == null ? "" : code(value.name());
    }

    /** Null is no money. */
    public String won(@Nullable Long amount) {
        return words.won(amount == null ? 0 : amount);
    }

    public String time(Instant time) {
        return words.time(time);
    }

    public Phrases phrases() {
        return new Phrases(words.language().locale(), words::won);
    }

    public MethodWords methodWords() {
        return new MethodWords(phrases());
    }

    /** A button that opens an action's form. */
    public Link action(String name, String query, Object... values) {
        String href = "/console/do/" + name + (query.isEmpty() ? "" : path("?" + query, values));
        return new Link(say("do." + name), href, "button");
    }

    public static YearMonth month(String typed) {
        return Months.parse(typed).orElseThrow(() -> Problem.invalid("month", "must be a month such as 2027-03"));
    }
}
