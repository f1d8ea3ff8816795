package dev.hanbeon.backoffice.console.forms;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.pricelist.Cells;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.terminal.Format;
import io.javalin.http.Context;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What an operator typed into a form. A blank answer is null, and one that cannot be read a {@link Mistake}. */
record Answers(Context context) {
    private static final Pattern INTEGER = Pattern.compile("[+-]?(\\d{1,12}|\\d{1,3}(,\\d{3}){1,3})");

    /** The same for every sending of one form. */
    String key() {
        return require("key");
    }

    String require(String name) {
        String text = text(name);
        if (text == null) {
            throw new Mistake(name, "mistake.required");
        }
        return text;
    }

    @Nullable
    String text(String name) {
        String text = Objects.toString(context.formParam(name), "").strip();
        return text.isEmpty() ? null : text;
    }

    /** Whether the button that was pressed asks for the same form in the other language, and for no action. */
    boolean onlySwitchLanguage() {
        return context.formParam(ConsolePage.SWITCH_LANGUAGE) != null;
    }

    /**
     * The fields that the operator changed. One that they left alone follows its row, or a form that is sent again
     * would undo what a colleague did meanwhile.
     */
    Map<String, String> edits(List<Field> fields) {
        Map<String, String> edits = new HashMap<>();
        for (Field field : fields) {
            String typed = Objects.toString(context.formParam(field.name()), "");
            if (!field.holdsSame(typed, Objects.toString(context.formParam("was-" + field.name()), ""))) {
                edits.put(field.name(), typed);
            }
        }
        return edits;
    }

    /** Puts a {@link Question}, unless the form has been sent again under this very one. */
    void confirm(Notice notice, Object... facts) {
        String token = Basis.NONE.and(facts).digest();
        if (!token.equals(text("confirmed"))) {
            throw new Question(token, notice);
        }
    }

    boolean isYes(String name) {
        return "true".equals(text(name));
    }

    @Nullable
    Long won(String name) {
        return read(name, "mistake.won", Cells::won);
    }

    @Nullable
    Long integer(String name) {
        return read(name, "mistake.integer", text -> {
            String plain = text.replace('−', '-');
            return Long.valueOf(INTEGER.matcher(plain).matches() ? plain.replace(",", "") : "");
        });
    }

    /** Typed in Korean time, and returned as RFC 3339. */
    @Nullable
    String time(String name) {
        return read(
                name,
                "mistake.time",
                text -> LocalDateTime.parse(text)
                        .atZone(Format.KOREA)
                        .toInstant()
                        .toString());
    }

    /** The start of a request's body. */
    ObjectNode signature() {
        return Json.object()
                .put("actor", text("actor"))
                .put("reason", text("reason"))
                .removeNulls();
    }

    ObjectNode signatureWithEvidence() {
        ObjectNode body = signature();
        body.putObject("evidence").put("description", text("evidence")).put("observedAt", time("observedAt"));
        return body;
    }

    private <T> @Nullable T read(String name, String mistake, Function<String, T> parse) {
        String text = text(name);
        try {
            return text == null ? null : parse.apply(text);
        } catch (IllegalArgumentException | DateTimeParseException e) {
            throw new Mistake(name, mistake);
        }
    }
}
