package dev.hanbeon.simulators.toss;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulators.http.Outcome;
import dev.hanbeon.simulators.http.Outcome.NoReply;
import dev.hanbeon.simulators.http.Outcome.Reply;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An outcome whose body is written on demand, so that fifteen days of remembered answers stay small. */
record Answer(int status, @Nullable String code, Supplier<Outcome> outcome) {
    static Answer ok(Supplier<JsonNode> body) {
        return new Answer(200, null, () -> Reply.json(200, body.get()));
    }

    static Answer error(int status, String code, String message) {
        return new Answer(status, code, () -> Reply.json(status, TossJson.error(code, message)));
    }

    static Answer html(int status) {
        String page = "<html><head><title>" + status + "</title></head><body><h1>" + status + "</h1></body></html>";
        return new Answer(status, null, () -> Reply.text(status, "text/html", page));
    }

    static Answer none(NoReply silence) {
        return new Answer(0, null, () -> silence);
    }
}
