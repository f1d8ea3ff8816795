package dev.hanbeon.backoffice.console.view;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.web.Words;
import io.javalin.http.Context;
import java.time.Instant;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One request for a page: what it asks for, the API to ask, and the words to answer in. */
public record Visit(Context context, Words words, ApiConnection admin, Instant now) {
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
    public ApiConnection.Page page(String list) {
        return admin.page(list, PAGE_SIZE, cursor());
    }

    public LocalDate today() {
        return LocalDate.ofInstant(now, Format.KOREA);
    }

    /** The day asked for, or today. */
    public LocalDate day() {
        String date = query("date");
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
                target = Query.with(target, kept, query(kept));
            }
        }
        return Query.with(target, name, value);
    }

    public String say(String key, Object... arguments) {
        return words.get(key, arguments);
    }

    public String label(String name) {
        return say("label." + name);
    }

    /** A later release may add values, which are then shown as they are. */
    public String code(String value) {
        return words.has("code." + value) ? say("code." + value) : value;
    }

    public String won(JsonNode amount) {
        return words.won(amount.asLong());
    }

    public String time(JsonNode time) {
        return words.time(Instant.parse(time.asText()));
    }

    /** A time from which something is allowed. It is rounded up, so that the second that is shown is allowed too. */
    public String timeFrom(JsonNode time) {
        return words.time(Instant.parse(time.asText()).plusNanos(999_999_999).truncatedTo(ChronoUnit.SECONDS));
    }

    /** A button that opens an action's form. */
    public Link action(String name, String query, Object... values) {
        return new Link(
                say("do." + name),
                "/console/do/" + name + (query.isEmpty() ? "" : path("?" + query, values)),
                "button");
    }
}
