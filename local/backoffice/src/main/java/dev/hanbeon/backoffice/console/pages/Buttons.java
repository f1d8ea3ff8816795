package dev.hanbeon.backoffice.console.pages;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.console.view.Link;
import dev.hanbeon.backoffice.console.view.Visit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** What can be done to a row in the state that it is in. The API still has the last word. */
public final class Buttons {
    private Buttons() {}

    public static List<Link> refund(Visit visit, JsonNode refund) {
        List<String> actions = switch (refund.path("status").asText()) {
            case "FAILED" ->
                refund.path("withdrawable").asBoolean()
                        ? List.of("retry-refund", "paid-another-way", "withdraw-refund")
                        : List.of("retry-refund", "paid-another-way");
            case "UNRESOLVED" -> List.of("look-up-refund", "close-refund");
            default -> List.of();
        };
        return links(visit, actions, "order={}&refund={}", refund, "orderId", "refundId");
    }

    public static List<Link> approval(Visit visit, JsonNode approval) {
        List<String> actions = is(approval, "UNRESOLVED") ? List.of("look-up-approval", "close-approval") : List.of();
        return links(visit, actions, "attempt={}", approval, "tossOrderId");
    }

    public static List<Link> recheck(Visit visit, JsonNode recheck) {
        List<Link> buttons = new ArrayList<>();
        if (recheck.path("disputed").asBoolean()
                && recheck.at("/notAtToss/kind").asText().equals("CHARGE")) {
            buttons.add(
                    visit.action("cancel", "order={}", recheck.path("orderId").asText()));
        }
        if (!is(recheck, "DONE")) {
            buttons.add(dismissal(visit, recheck));
        }
        return buttons;
    }

    static Link dismissal(Visit visit, JsonNode recheck) {
        return visit.action(
                "dismiss-recheck", "attempt={}", recheck.path("tossOrderId").asText());
    }

    public static List<Link> deadLetter(Visit visit, JsonNode letter) {
        List<String> actions = switch (letter.path("status").asText()) {
            case "OPEN", "SCHEDULED" -> List.of("replay", "discard");
            case "DISCARDED" -> List.of("replay");
            default -> List.of();
        };
        return links(visit, actions, "id={}", letter, "id");
    }

    public static List<Link> difference(Visit visit, JsonNode difference) {
        List<String> actions = is(difference, "OPEN") ? List.of("acknowledge") : List.of();
        return links(visit, actions, "date={}&difference={}", difference, "date", "differenceId");
    }

    public static List<Link> order(Visit visit, JsonNode order) {
        List<String> actions = new ArrayList<>(
                switch (order.path("status").asText()) {
                    case "PENDING", "AWAITING_PAYMENT" -> List.of("cancel");
                    case "PAID" -> List.of("prepare", "refund", "cancel");
                    case "PREPARING" -> List.of("ship", "refund", "cancel");
                    case "SHIPPED" -> List.of("deliver", "ship", "refund");
                    case "DELIVERED" -> List.of("refund");
                    default -> List.<String>of();
                });
        if (order.has("blockedBy")) {
            actions.removeAll(List.of("prepare", "ship"));
        }
        long sold = order.path("items")
                .valueStream()
                .mapToLong(item -> item.path("quantity").asLong())
                .sum();
        if (order.path("refundableAmount").asLong() == 0
                && order.path("returnedQuantity").asLong() >= sold) {
            actions.remove("refund");
        }
        return links(visit, actions, "order={}", order, "orderId");
    }

    public static List<Link> purchase(Visit visit, JsonNode purchase) {
        List<String> actions = new ArrayList<>();
        if (purchase.at("/handling/reassignable").asBoolean()) {
            actions.add("reassign");
        } else if (is(purchase, "OWNERLESS")) {
            actions.add("assign");
        }
        if (is(purchase, "UNKNOWN_PRODUCT")) {
            actions.add("set-points");
        }
        if (List.of("STALLED", "OWNERLESS", "UNKNOWN_PRODUCT").contains(ledgerOf(purchase))) {
            actions.add("dismiss-purchase");
        }
        return links(visit, actions, "purchase={}&product={}", purchase, "purchaseId", "productId");
    }

    /** A purchase's status, unless it has stalled or been dismissed. */
    static String ledgerOf(JsonNode purchase) {
        return purchase.at("/handling/ledger").asText(purchase.path("status").asText());
    }

    private static boolean is(JsonNode row, String status) {
        return row.path("status").asText().equals(status);
    }

    private static List<Link> links(Visit visit, List<String> actions, String query, JsonNode row, String... members) {
        Object[] values =
                Arrays.stream(members).map(member -> row.path(member).asText()).toArray();
        return actions.stream()
                .map(action -> visit.action(action, query, values))
                .toList();
    }
}
