package dev.hanbeon.showcase.shop;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.hanbeon.showcase.demo.Client;
import dev.hanbeon.web.Words;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * An order with its payment, which often knows more. Every page tells a buyer about an order from this one reading.
 *
 * @param payment missing until the order is payable
 */
public record BuyersOrder(JsonNode order, JsonNode payment) {
    private static final Pattern MORE_LINES = Pattern.compile("(.*) 외 (\\d{1,2})건");

    /** A visitor's own order; another's is not found. */
    static BuyersOrder read(Client buyer, String orderId) {
        Client.Answer answer = buyer.get(path("/v1/orders/{}", orderId));
        if (answer.status() == 400 || answer.status() == 404) {
            throw Refused.notFound();
        }
        return around(buyer, answer.expect(200));
    }

    static BuyersOrder around(Client buyer, JsonNode order) {
        Client.Answer payment =
                buyer.get(path("/v1/payments/{}", order.path("orderId").asText()));
        return new BuyersOrder(order, payment.status() == 404 ? MissingNode.getInstance() : payment.expect(200));
    }

    /** Hanbeon names an order of several lines in Korean, for Toss's window. */
    public static String title(Words words, String orderName) {
        Matcher name = MORE_LINES.matcher(orderName);
        return name.matches() ? words.get("order.andMore", name.group(1), name.group(2)) : orderName;
    }

    public String title(Words words) {
        return title(words, order.path("orderName").asText());
    }

    public String orderId() {
        return order.path("orderId").asText();
    }

    public Standing standing() {
        return Standing.of(order, payment.path("status").asText());
    }

    public long refundedAmount() {
        return Math.max(
                order.path("refundedAmount").asLong(),
                payment.path("refundedAmount").asLong());
    }

    public boolean isPaused() {
        return payment.path("paused").asBoolean();
    }

    /** Why the latest confirmed attempt charged nothing. */
    public Optional<String> lastFailure() {
        JsonNode failure = payment.path("lastFailure");
        boolean declined = failure.path("code").asText().equals("PAYMENT_DECLINED");
        return Optional.ofNullable(
                failure.path(declined ? "providerCode" : "code").textValue());
    }

    /** Empty unless the order is cancelled. */
    public String whyCancelled(Words words) {
        String reason = order.path("cancelReason").asText();
        if (reason.equals("EXPIRED") && lastFailure().isPresent()) {
            return words.get("reason.EXPIRED_AFTER_FAILURE");
        }
        List<String> shortSkus =
                order.path("shortSkus").valueStream().map(JsonNode::asText).toList();
        if (!shortSkus.isEmpty()) {
            return words.get(
                    "reason.SHORT_OF",
                    order.path("items")
                            .valueStream()
                            .filter(item -> shortSkus.contains(item.path("sku").asText()))
                            .map(item -> item.path("name").asText())
                            .distinct()
                            .collect(Collectors.joining(", ")));
        }
        return reason.isEmpty() ? "" : words.get("reason." + reason);
    }
}
