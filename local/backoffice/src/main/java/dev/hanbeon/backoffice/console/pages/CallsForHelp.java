package dev.hanbeon.backoffice.console.pages;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.facts.RawFacts;
import java.util.ArrayList;
import java.util.List;

/** What is amiss with one order, each with its next step. */
final class CallsForHelp {
    private final Visit visit;
    private final RawFacts facts;
    private final List<Notice> calls = new ArrayList<>();

    private CallsForHelp(Visit visit, RawFacts facts) {
        this.visit = visit;
        this.facts = facts;
    }

    static List<Notice> about(Visit visit, RawFacts facts, List<JsonNode> deadLetters) {
        CallsForHelp help = new CallsForHelp(visit, facts);
        facts.payment().path("rechecks").forEach(help::addContradiction);
        help.addBlock();
        help.addApproval(facts.payment().path("approval"));
        facts.refunds().forEach(help::addRefund);
        help.addChargeDifferences();
        deadLetters.forEach(help::addDeadLetter);
        return help.calls;
    }

    private void addContradiction(JsonNode recheck) {
        if (recheck.has("notAtToss")) {
            String key = "help.notAtToss." + recheck.at("/notAtToss/kind").asText();
            // The page has the order's own buttons, which know whether it can still be cancelled.
            List<Link> buttons = List.of(Buttons.dismissal(visit, recheck));
            add("bad", visit.say(key, visit.won(recheck.at("/notAtToss/amount"))), key + ".next", buttons);
        }
    }

    private void addBlock() {
        if (facts.order().has("blockedBy")) {
            calls.add(new Notice(
                    "warn",
                    visit.say("problem." + facts.order().path("blockedBy").asText())));
        }
    }

    private void addApproval(JsonNode approval) {
        List<Link> buttons = Buttons.approval(visit, approval);
        if (!buttons.isEmpty()) {
            String key = "help.approval." + stateOf(approval);
            String next = facts.isCancelled() ? key + ".cancelled" : key + ".next";
            add(toneOf(approval), visit.say(key, visit.won(approval.path("amount"))), next, buttons);
        }
    }

    private void addRefund(JsonNode refund) {
        List<Link> buttons = Buttons.refund(visit, refund);
        if (!buttons.isEmpty() && !Columns.owesNothing(refund)) {
            String key = "help.refund." + (facts.payment().has("disputedAmount") ? "disputed" : stateOf(refund));
            String amount = Columns.REFUND_AMOUNT.cell().apply(visit, refund).text();
            add(
                    toneOf(refund),
                    visit.say(key, amount, refund.path("failureCode").asText()),
                    key + ".next",
                    buttons);
        }
    }

    /** The buyer's browser tells Toss the currency and the tax-free amount. */
    private void addChargeDifferences() {
        JsonNode payment = facts.payment();
        if (payment.has("tossTaxFreeAmount")) {
            String text = visit.say(
                    "help.taxFree",
                    visit.won(payment.path("tossTaxFreeAmount")),
                    visit.won(facts.order().path("taxFreeAmount")));
            add("warn", text, "help.taxFree.next", List.of());
        }
        for (JsonNode entry : payment.path("money")) {
            if (Columns.isCharge(entry) && entry.has("foreignAmount")) {
                String amount = Columns.FOREIGN.cell().apply(visit, entry).text();
                add("info", visit.say("help.currency", amount), "help.currency.next", List.of());
            }
        }
    }

    private void addDeadLetter(JsonNode letter) {
        if (letter.path("status").asText().equals("OPEN")) {
            Link open = new Link(
                    visit.say("open"),
                    path("/console/dead-letters/{}", letter.path("id").asText()),
                    "button");
            calls.add(new Notice(
                    "warn",
                    visit.say("help.deadLetter"),
                    visit.code(letter.path("cause").asText()),
                    List.of(open)));
        }
    }

    private void add(String tone, String text, String nextKey, List<Link> buttons) {
        calls.add(new Notice(tone, text, visit.say(nextKey), buttons));
    }

    private static String stateOf(JsonNode row) {
        return row.path("needsOperator").asBoolean()
                ? "NEEDS_OPERATOR"
                : row.path("status").asText();
    }

    private static String toneOf(JsonNode row) {
        return stateOf(row).equals("UNRESOLVED") ? "warn" : "bad";
    }
}
