package dev.hanbeon.backoffice.console.forms;

import dev.hanbeon.backoffice.console.view.ConsolePage;
import dev.hanbeon.backoffice.console.view.Field;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.pricelist.Cells;
import dev.hanbeon.contracts.api.SignedRequest;
import dev.hanbeon.contracts.api.payment.OperatorEvidence;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.terminal.Format;
import io.javalin.http.Context;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.format.DateTimeParseException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What an operator typed into a form. An answer that cannot be read is a {@link Mistake}, and so is a blank one, except
 * that the methods that end in {@code IfGiven} return null for it.
 */
record Answers(Context context) {
    private static final Pattern WHOLE_NUMBER = Pattern.compile("[+-]?(\\d{1,12}|\\d{1,3}(,\\d{3}){1,3})");

    /** The same for every sending of one form. */
    String key() {
        return text("key");
    }

    String actor() {
        return text("actor");
    }

    String reason() {
        return text("reason");
    }

    SignedRequest signature() {
        return new SignedRequest(actor(), reason());
    }

    OperatorEvidence evidence() {
        return new OperatorEvidence(text("evidence"), given("observedAt", timeIfGiven("observedAt")));
    }

    String text(String name) {
        return given(name, textIfGiven(name));
    }

    @Nullable
    String textIfGiven(String name) {
        String text = Objects.toString(context.formParam(name), "").strip();
        return text.isEmpty() ? null : text;
    }

    boolean isYes(String name) {
        return "true".equals(textIfGiven(name));
    }

    long won(String name) {
        return given(name, wonIfGiven(name));
    }

    @Nullable
    Long wonIfGiven(String name) {
        return read(name, "mistake.won", Cells::won);
    }

    long integer(String name) {
        return given(name, integerIfGiven(name));
    }

    @Nullable
    Long integerIfGiven(String name) {
        return read(name, "mistake.integer", text -> {
            String plain = text.replace('−', '-');
            return Long.valueOf(WHOLE_NUMBER.matcher(plain).matches() ? plain.replace(",", "") : "");
        });
    }

    /** It is typed in Korean time. */
    @Nullable
    Instant timeIfGiven(String name) {
        return read(
                name,
                "mistake.time",
                text -> LocalDateTime.parse(text).atZone(Format.KOREA).toInstant());
    }

    /** For a choice or a date, which a browser lets nobody mistype. */
    <T> T parsed(String name, Function<String, T> parse) {
        return given(name, read(name, "problem.INVALID_REQUEST", parse));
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
    void confirm(Notice notice, @Nullable Object... facts) {
        String token = Keys.digest(Arrays.toString(facts));
        if (!token.equals(textIfGiven("confirmed"))) {
            throw new Question(token, notice);
        }
    }

    private static <T> T given(String name, @Nullable T answer) {
        if (answer == null) {
            throw new Mistake(name, "mistake.required");
        }
        return answer;
    }

    private <T> @Nullable T read(String name, String mistake, Function<String, T> parse) {
        String text = textIfGiven(name);
        try {
            return text == null ? null : parse.apply(text);
        } catch (IllegalArgumentException | DateTimeParseException e) {
            throw new Mistake(name, mistake);
        }
    }
}
