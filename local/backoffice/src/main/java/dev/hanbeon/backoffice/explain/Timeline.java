package dev.hanbeon.backoffice.explain;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.explain.Explanation.Step;
import dev.hanbeon.backoffice.facts.OrderFacts;
import dev.hanbeon.contracts.json.Json;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts what each service recorded of an order into one list. */
final class Timeline {
    private final List<Step> steps = new ArrayList<>();
    private final Phrases phrases;

    private Timeline(Phrases phrases) {
        this.phrases = phrases;
    }

    static List<Step> of(OrderFacts facts, List<JsonNode> deadLetters, List<JsonNode> notifications, Phrases phrases) {
        Timeline timeline = new Timeline(phrases);
        timeline.addOrder(facts.order());
        facts.orderRefunds().forEach(timeline::addReturn);
        timeline.addReservation(facts.reservation());
        timeline.addPayment(facts.payment());
        notifications.forEach(entry -> timeline.add(
                entry.path("time"), "notification", phrases.say("told", phrases.words(entry.path("type")))));
        deadLetters.forEach(letter -> timeline.add(
                letter.path("failedAt"),
                "ops",
                phrases.say(
                        "deadLetter",
                        letter.path("id"),
                        letter.path("eventType").asText(phrases.say("unreadable")),
                        phrases.words(letter.path("cause")),
                        phrases.name("status", letter.path("status")))));
        return timeline.steps.stream().sorted(Comparator.comparing(Step::at)).toList();
    }

    private void addOrder(JsonNode order) {
        for (JsonNode entry : order.path("history")) {
            String what = switch (entry.path("step").asText()) {
                case "CREATED" -> phrases.say("created", phrases.amountOf(order), order.path("buyerId"));
                case "CANCELLED" -> phrases.say("cancelled", phrases.words(order.path("cancelReason")));
                case "CHARGED" -> phrases.say("heardOfCharge");
                case "REFUNDED" ->
                    // Only a return of 0 won succeeds in the operator's own request.
                    entry.has("by")
                            ? phrases.say("freeReturn", entry.path("refundId"))
                            : phrases.say("heardOfRefund", entry.path("refundId"), phrases.amountOf(entry));
                case "REFUND_FAILED" ->
                    phrases.say("heardOfFailure", entry.path("refundId"), entry.path("failureCode"));
                case "REFUND_WITHDRAWN" -> phrases.say("heardOfWithdrawal", entry.path("refundId"));
                case "DISPUTED" -> phrases.say("disputed", phrases.amountOf(entry));
                case "DISPUTE_ENDED" -> phrases.say("disputeEnded");
                default ->
                    capital(phrases.words(entry.path("step")))
                            + (entry.has("amount") ? ": " + phrases.amountOf(entry) : "");
            };
            add(entry.path("at"), "order", what, entry.path("by"));
        }
        add(order.at("/compensation/detectedAt"), "order", phrases.say("owes"));
        add(order.at("/compensation/resolvedAt"), "order", phrases.say("owesNothing"));
    }

    private void addReturn(JsonNode refund) {
        JsonNode items = refund.path("items");
        if (!items.isEmpty()) {
            boolean restock = items.path(0).path("restock").asBoolean();
            add(
                    refund.path("createdAt"),
                    "order",
                    phrases.say(restock ? "returnedForSale" : "returnedOffSale", units(items)));
        }
    }

    private void addReservation(JsonNode reservation) {
        JsonNode items = reservation.path("items");
        if (reservation.has("shortSkus")) {
            add(
                    reservation.path("createdAt"),
                    "inventory",
                    phrases.say(
                            "short",
                            reservation
                                    .path("shortSkus")
                                    .valueStream()
                                    .map(JsonNode::asText)
                                    .collect(Collectors.joining(", "))));
        } else if (!items.isEmpty()) {
            add(reservation.path("createdAt"), "inventory", phrases.say("reserved", units(items)));
        }
        add(reservation.path("confirmedAt"), "inventory", phrases.say("confirmed"));
        add(
                reservation.path("releasedAt"),
                "inventory",
                phrases.say(
                        items.isEmpty()
                                ? "releasedNothing"
                                : reservation.path("restocked").asBoolean() ? "releasedForSale" : "releasedOffSale"));
        add(reservation.at("/detection/detectedAt"), "inventory", phrases.say("detected"));
        add(reservation.at("/detection/resolvedAt"), "inventory", phrases.say("detectionResolved"));
    }

    /** Steps of one instant keep the order in which they are added, so a cause is added before its effect. */
    private void addPayment(JsonNode payment) {
        for (JsonNode attempt : payment.path("attempts")) {
            JsonNode id = attempt.path("tossOrderId");
            add(attempt.path("since"), "payment", phrases.say("attempt", id) + trouble(attempt));
            add(attempt.path("failedAt"), "payment", phrases.say("attemptFailed", id, attempt.path("failureCode")));
        }
        addMoney(payment, "CHARGE");
        payment.path("refunds").forEach(this::addRefund);
        payment.path("actions").forEach(this::addAction);
        for (JsonNode refund : payment.path("refunds")) {
            for (JsonNode failure : refund.path("failures")) {
                add(
                        failure.path("at"),
                        "payment",
                        phrases.say("refundFailed", refund.path("refundId"), failure.path("code")));
            }
        }
        addMoney(payment, "REFUND");
    }

    private void addRefund(JsonNode refund) {
        JsonNode id = refund.path("refundId");
        // A retry moves `since`, and the refund was asked for no later than it first failed.
        JsonNode asked = Stream.of(refund.path("since"), refund.at("/failures/0/at"))
                .filter(JsonNode::isTextual)
                .min(Comparator.comparing(time -> Instant.parse(time.asText())))
                .orElseThrow();
        add(
                asked,
                "payment",
                refund.path("origin").asText().equals("CONSOLE")
                        ? phrases.say("consoleRefund", id)
                        : phrases.say("refund", id, phrases.name("origin", refund.path("origin"))) + trouble(refund));
    }

    private void addAction(JsonNode action) {
        String what = capital(phrases.words(action.path("kind"))) + ": "
                + action.path("subject").asText();
        String evidence =
                action.has("evidence") ? "; " + phrases.say("evidence", action.at("/evidence/description")) : "";
        add(action.at("/by/at"), "payment", what + evidence, action.path("by"));
    }

    private void addMoney(JsonNode payment, String kind) {
        payment.path("money")
                .valueStream()
                .filter(entry -> entry.path("kind").asText().equals(kind))
                .forEach(entry -> add(notBeforeItsCause(entry, payment), "payment", moneyMoved(entry)));
    }

    /** Toss gives whole seconds, which would put a charge just before the confirm that made it. */
    private static JsonNode notBeforeItsCause(JsonNode entry, JsonNode payment) {
        Instant at = Instant.parse(entry.path("at").asText());
        return payment.path(entry.has("refundId") ? "refunds" : "attempts")
                .valueStream()
                .filter(row -> row.path("refundId").equals(entry.path("refundId")))
                .map(row -> row.path("since"))
                .filter(since -> Instant.parse(since.asText())
                        .truncatedTo(ChronoUnit.SECONDS)
                        .equals(at))
                .reduce((earlier, later) -> later)
                .orElse(entry.path("at"));
    }

    private String moneyMoved(JsonNode entry) {
        String orphan = entry.path("orphan").asBoolean() ? ", " + phrases.say("orphan") : "";
        if (entry.path("kind").asText().equals("CHARGE")) {
            return phrases.say("charged", phrases.amountOf(entry))
                    + (entry.has("method") ? " (" + entry.path("method").asText() + ")" : "")
                    + orphan
                    + (entry.has("orderTaxFreeAmount")
                            ? "; "
                                    + phrases.say(
                                            "taxFreeDiffers",
                                            phrases.won(entry.path("taxFreeAmount")),
                                            phrases.won(entry.path("orderTaxFreeAmount")))
                            : "");
        }
        return phrases.say("refunded", phrases.amountOf(entry), entry.path("refundId"))
                + (entry.has("transactionKey") ? "" : ", " + phrases.say("outsideToss"))
                + orphan;
    }

    private String trouble(JsonNode row) {
        return OrderFacts.isOpen(row)
                ? "; " + phrases.say("now", phrases.name("status", row.path("status")))
                        + (row.has("lastError") ? ": " + row.path("lastError").asText() : "")
                : "";
    }

    private void add(JsonNode time, String service, String what) {
        add(time, service, what, Json.object());
    }

    /** What has no time has not happened. */
    private void add(JsonNode time, String service, String what, JsonNode by) {
        if (time.isTextual()) {
            String reason = by.has("reason") ? " (" + by.path("reason").asText() + ")" : "";
            steps.add(new Step(
                    Instant.parse(time.asText()),
                    service,
                    what + reason,
                    by.path("actor").asText(by.path("principal").textValue())));
        }
    }

    private static String units(JsonNode items) {
        return items.valueStream()
                .map(item -> item.path("quantity").asText() + " x "
                        + item.path("sku").asText())
                .collect(Collectors.joining(", "));
    }

    private static String capital(String text) {
        return text.substring(0, 1).toUpperCase(Locale.ROOT) + text.substring(1);
    }
}
