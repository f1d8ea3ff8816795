package dev.hanbeon.backoffice.console.view;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.web.Language;
import java.util.List;

/**
 * A message above a page's content.
 *
 * @param tone one of the stylesheet's: info, good, warn or bad
 * @param detail a quieter line under the text
 */
public record Notice(String tone, String text, String detail, List<Link> buttons) {
    public Notice {
        text = Format.printable(text);
        detail = Format.printable(detail);
    }

    public Notice(String tone, String text) {
        this(tone, text, "", List.of());
    }

    /** What went wrong, in the reader's language. */
    public static Notice of(Visit visit, ApiException error) {
        JsonNode problem = error.problem();
        String code = problem.path("code").asText();
        String text;
        if (problem.has("safeAt")) {
            text = visit.say("problem.safeAt", visit.timeFrom(problem.path("safeAt")));
        } else if (problem.has("refundedMeanwhile")) {
            text = visit.say("problem.refundedMeanwhile", visit.won(problem.path("refundedMeanwhile")));
        } else if (problem.has("lookupError")) {
            text = visit.say("problem.lookupError", problem.path("lookupError").asText());
        } else if (visit.words().has("problem." + code)) {
            text = visit.say("problem." + code);
        } else {
            text = visit.say(
                    switch (error.status() / 100) {
                        case 4 -> error.status() == 401 || error.status() == 403 ? "problem.denied" : "problem.refused";
                        default -> "problem.unreachable";
                    });
        }
        String status =
                error.status() == 0 ? visit.say("problem.silence") : visit.say("problem.status", error.status());
        return trouble(visit, text, problem.path("detail").asText(error.getMessage()), status);
    }

    /** The API speaks English, so only a reader of English is given its words. */
    public static Notice trouble(Visit visit, String text, String english, String otherwise) {
        return new Notice("bad", text, visit.words().language() == Language.ENGLISH ? english : otherwise, List.of());
    }
}
