package dev.hanbeon.backoffice.explain;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.hanbeon.backoffice.explain.Explanation.Wait;
import dev.hanbeon.backoffice.facts.OrderFacts;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Works out what an order still waits for, from the timers that the services show. */
final class Waits {
    private final List<Wait> waits = new ArrayList<>();
    private final Phrases phrases;

    private Waits(Phrases phrases) {
        this.phrases = phrases;
    }

    static List<Wait> of(OrderFacts facts, List<JsonNode> deadLetters, Phrases phrases) {
        Waits found = new Waits(phrases);
        found.addStatus(facts);
        found.addFulfilment(facts);
        found.addDispute(facts);
        found.addApproval(facts);
        facts.refunds().forEach(found::addRefund);
        facts.orderRefunds().forEach(refund -> found.addOrderRefund(refund, facts));
        found.addOwed(facts);
        deadLetters.forEach(found::addDeadLetter);
        return List.copyOf(found.waits);
    }

    private void addStatus(OrderFacts facts) {
        JsonNode dueAt = facts.order().at("/waiting/dueAt");
        String payment = facts.payment().path("status").asText();
        if (facts.status().equals("PENDING")) {
            add(phrases.say("wait.reserve"), dueAt, "then.cancels");
        } else if (facts.status().equals("AWAITING_PAYMENT") && payment.equals("PENDING")) {
            add(phrases.say("wait.pay"), facts.payment().path("payBy"), "then.expires");
        } else if (!payment.equals("APPROVING")) {
            facts.order()
                    .at("/waiting/services")
                    .forEach(service ->
                            add(phrases.say("wait.service", phrases.words(service)), dueAt, "then.orderAsks"));
        }
        if (facts.isPaid() && facts.reservation().path("status").asText().equals("RESERVED")) {
            add(phrases.say("wait.hearOfPayment"), facts.reservation().path("dueAt"), "then.inventoryAsks");
        }
    }

    private void addFulfilment(OrderFacts facts) {
        if (facts.order().path("blockedBy").asText().equals("NOTHING_TO_SHIP")) {
            // Refunds that take the last won cancel the order themselves, and each has its own wait.
            if (facts.order().path("amount").asLong() == 0
                    || facts.order().path("refundableAmount").asLong() > 0) {
                addByHand(phrases.say("wait.cancelEmpty"), "orders cancel " + facts.orderId());
            }
            return;
        }
        if (facts.order().has("blockedBy")) {
            return;
        }
        switch (facts.status()) {
            case "PAID" -> addByHand(phrases.say("wait.prepare"), "orders prepare " + facts.orderId());
            case "PREPARING" -> addByHand(phrases.say("wait.ship"), "orders ship " + facts.orderId());
            case "SHIPPED" -> addByHand(phrases.say("wait.deliver"), "orders deliver " + facts.orderId());
            default -> {}
        }
    }

    private void addDispute(OrderFacts facts) {
        if (facts.payment().has("disputedAmount")) {
            addByHand(
                    phrases.say("wait.dispute", phrases.won(facts.payment().path("disputedAmount"))),
                    "rechecks dismiss "
                            + facts.payment().at("/approval/tossOrderId").asText());
        } else if (facts.order().has("disputedAmount")) {
            add(phrases.say("wait.hearOfDisputeEnd"), MissingNode.getInstance(), "then.tells");
        }
    }

    private void addApproval(OrderFacts facts) {
        JsonNode approval = facts.payment().path("approval");
        if (approval.path("needsOperator").asBoolean()) {
            addByHand(
                    phrases.say("wait.settleCharge"),
                    "approvals lookup or approvals close "
                            + approval.path("tossOrderId").asText());
        } else if (OrderFacts.isOpen(approval)) {
            add(
                    phrases.say("wait.charge"),
                    approval.path("nextAt"),
                    facts.isCancelled() ? "then.looksUpToRefund" : "then.looksUpCharge");
        }
    }

    private void addRefund(JsonNode refund) {
        JsonNode id = refund.path("refundId");
        String row =
                refund.path("orderId").asText() + " " + refund.path("refundId").asText();
        JsonNode nextAt = refund.path("nextAt");
        if (refund.path("needsOperator").asBoolean()) {
            addByHand(phrases.say("wait.settleRefund", id), "refunds lookup or refunds close " + row);
            return;
        }
        switch (refund.path("status").asText()) {
            case "FAILED" -> addFailedRefund(refund, row);
            case "REQUESTED" -> add(phrases.say("wait.sendRefund", id), nextAt, "then.sends");
            case "SUCCEEDED", "WITHDRAWN" -> {
                if (nextAt.isTextual()) {
                    add(phrases.say("wait.hearOfRefund", id), nextAt, "then.tells");
                }
            }
            default -> add(phrases.say("wait.refund", id), nextAt, "then.looksUp");
        }
    }

    private void addFailedRefund(JsonNode refund, String row) {
        JsonNode id = refund.path("refundId");
        if (refund.path("owedAmount").asLong() == 0 && !refund.has("foreignAmount")) {
            addByHand(phrases.say("wait.coveredRefund", id), "refunds retry " + row);
            return;
        }
        String owed = refund.has("foreignAmount") ? phrases.amountOf(refund) : phrases.won(refund.path("owedAmount"));
        addByHand(
                phrases.say("wait.failedRefund", id, owed),
                (refund.path("withdrawable").asBoolean()
                                ? "refunds retry, refunds withdraw or refunds paid-another-way "
                                : "refunds retry or refunds paid-another-way ")
                        + row);
    }

    private void addOrderRefund(JsonNode refund, OrderFacts facts) {
        JsonNode id = refund.path("refundId");
        if (refund.path("status").asText().equals("REQUESTED")
                && facts.refunds().noneMatch(known -> known.path("refundId").equals(id))) {
            add(phrases.say("wait.takeUpRefund", id), refund.path("dueAt"), "then.orderAsks");
        }
        if (refund.path("restockPending").asBoolean()) {
            add(phrases.say("wait.restock"), refund.path("dueAt"), "then.orderAsks");
        }
    }

    private void addOwed(OrderFacts facts) {
        boolean paymentHasIt = facts.refunds()
                .anyMatch(refund -> refund.path("refundId").asText().equals("full")
                        && !refund.path("status").asText().equals("SUCCEEDED"));
        if (!paymentHasIt) {
            Stream.of(
                            facts.order().at("/compensation/dueAt"),
                            facts.reservation().at("/detection/dueAt"))
                    .filter(JsonNode::isTextual)
                    .findFirst()
                    .ifPresent(dueAt -> add(phrases.say("wait.refunded"), dueAt, "then.refundAsked"));
        }
    }

    private void addDeadLetter(JsonNode letter) {
        String id = letter.path("id").asText();
        if (letter.path("status").asText().equals("OPEN")) {
            addByHand(phrases.say("wait.deadLetter"), "dead-letters show " + id);
        } else if (letter.has("nextReplayAt")) {
            add(phrases.say("wait.replay", id), letter.path("nextReplayAt"), "then.replays");
        }
    }

    private void add(String what, JsonNode until, String thenKey) {
        waits.add(new Wait(what, until.isTextual() ? Instant.parse(until.asText()) : null, phrases.say(thenKey)));
    }

    private void addByHand(String what, String command) {
        waits.add(new Wait(what, null, "use " + command));
    }
}
