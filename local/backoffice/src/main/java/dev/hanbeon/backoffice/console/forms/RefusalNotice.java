package dev.hanbeon.backoffice.console.forms;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.client.ApiException;
import java.util.function.LongFunction;
import java.util.stream.Stream;

/** Words the API's refusal of one field, from the problem's members and never from its English. */
final class RefusalNotice {
    /** A limit above any that a field can hold is the type's, and tells nobody anything. */
    private static final long LARGEST_LIMIT_SHOWN = 1_000_000_000_000L;

    private RefusalNotice() {}

    static String at(Visit visit, Field field, ApiException error) {
        JsonNode problem = error.problem();
        LongFunction<String> figure = field.kind() == Field.Kind.WON ? visit.words()::won : visit.words()::number;
        if (problem.has("safeAt")) {
            return visit.say(
                    field.kind() == Field.Kind.SIGHTING ? "refusal.seenTooEarly" : "problem.safeAt",
                    visit.timeFrom(problem.path("safeAt")));
        }
        JsonNode due = problem.path(problem.has("expectedAmount") ? "expectedAmount" : "owedAmount");
        if (due.isNumber() && !problem.has("refundedMeanwhile")) {
            return visit.say("refusal.otherAmount", visit.won(due));
        }
        if (problem.path("min").isNumber() && problem.path("max").isNumber() && field.kind() != Field.Kind.TEXT) {
            return range(
                    visit, problem.path("min").asLong(), problem.path("max").asLong(), figure);
        }
        if (problem.has("maxLength")) {
            return visit.say("refusal.text", problem.path("maxLength").asLong());
        }
        String code = problem.path("code").asText();
        return Stream.of("refusal." + code + "." + field.name(), "refusal." + code + "." + field.kind())
                .filter(visit.words()::has)
                .findFirst()
                .map(visit::say)
                .orElseGet(() -> Notice.of(visit, error).text());
    }

    private static String range(Visit visit, long min, long max, LongFunction<String> figure) {
        if (min > max) {
            return visit.say("refusal.nothingLeft");
        }
        if (min == max) {
            return visit.say("refusal.exactly", figure.apply(min));
        }
        return max > LARGEST_LIMIT_SHOWN
                ? visit.say("refusal.atLeast", figure.apply(min))
                : visit.say("refusal.range", figure.apply(min), figure.apply(max));
    }
}
