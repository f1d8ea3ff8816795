package dev.hanbeon.showcase.shop;

import dev.hanbeon.showcase.story.LocalBuyer;
import dev.hanbeon.web.Words;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.Collection;
import java.util.Objects;
import java.util.function.Function;

/** One request, from a visitor who is a buyer of their own. */
record ShopVisit(Context http, Words words, LocalBuyer buyer, Instant now) {
    /** From the form of a POST, or else from the query. Empty if it is absent. */
    String field(String name) {
        boolean posted = http.req().getMethod().equals("POST");
        return Objects.toString(posted ? http.formParam(name) : http.queryParam(name), "");
    }

    long number(String name, long least, long most) {
        String text = field(name).strip();
        if (!text.matches("\\d{1,18}") || Long.parseLong(text) < least || Long.parseLong(text) > most) {
            throw new Refused(400, "number", name, least, most);
        }
        return Long.parseLong(text);
    }

    <T> T choice(String name, Collection<T> choices) {
        return choice(name, choices, Object::toString);
    }

    <T> T choice(String name, Collection<T> choices, Function<T, String> naming) {
        return choices.stream()
                .filter(choice -> naming.apply(choice).equals(field(name)))
                .findFirst()
                .orElseThrow(() -> Refused.field(name));
    }
}
