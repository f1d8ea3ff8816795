package dev.hanbeon.backoffice.console.forms;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Visit;
import java.util.List;

/** The receipt of a lookup: what Toss said, if anything, and what to do next. */
final class TossAnswer {
    private TossAnswer() {}

    static Notice aboutRefund(Visit visit, JsonNode reply) {
        String next = visit.say("lookup.next." + reply.path("nextStep").asText());
        return isAnswered(reply)
                ? answered(
                        reply, visit.say("lookup." + reply.at("/atToss/finding").asText("SETTLED")), next)
                : unanswered(visit, reply, reply.path("lookupError").asText(), next);
    }

    static Notice aboutCharge(Visit visit, JsonNode reply) {
        String said = reply.path("tossAnswer").asText();
        return isAnswered(reply)
                ? answered(
                        reply,
                        visit.say("lookup.charge", said),
                        visit.say(
                                "lookup.standing",
                                visit.code(reply.path("status").asText())))
                : unanswered(visit, reply, said, visit.say("lookup.next.ASK_AGAIN"));
    }

    private static boolean isAnswered(JsonNode reply) {
        return reply.path("lookup").asText().equals("ANSWERED");
    }

    private static Notice answered(JsonNode reply, String finding, String next) {
        boolean settled = reply.path("status").asText().equals("SUCCEEDED");
        return new Notice(settled ? "good" : "info", finding, next, List.of());
    }

    private static Notice unanswered(Visit visit, JsonNode reply, String error, String next) {
        boolean asked = reply.path("lookup").asText().equals("NO_ANSWER");
        return new Notice(
                "warn", asked ? visit.say("lookup.noAnswer", error) : visit.say("lookup.notAsked"), next, List.of());
    }
}
