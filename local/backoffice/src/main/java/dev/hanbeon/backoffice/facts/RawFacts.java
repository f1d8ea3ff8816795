package dev.hanbeon.backoffice.facts;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.contracts.api.inventory.ReservationView;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.OrderRefundView;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.json.Json;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What three services say of one order. They are read one after another, so they are not a snapshot. A service that
 * has not heard of the order gives a missing node.
 *
 * @param orderRefunds Order's own rows of refunds; read only if items came back or money is promised
 */
public record RawFacts(JsonNode order, List<JsonNode> orderRefunds, JsonNode payment, JsonNode reservation) {
    private static final Set<String> PAID = Set.of("PAID", "PREPARING", "SHIPPED", "DELIVERED");
    private static final Set<String> OPEN = Set.of("REQUESTED", "CLAIMED", "UNRESOLVED");

    public static RawFacts read(ApiConnection admin, String orderId) {
        return around(admin, admin.get(path("/admin/orders/{}", orderId)));
    }

    public static RawFacts around(ApiConnection admin, JsonNode order) {
        String orderId = order.path("orderId").asText();
        long unrefunded =
                order.path("amount").asLong() - order.path("refundedAmount").asLong();
        boolean matter = order.path("refundStatus").asText().equals("IN_PROGRESS")
                || order.path("returnedQuantity").asLong() > 0
                || (PAID.contains(order.path("status").asText())
                        && order.path("refundableAmount").asLong() != unrefunded);
        return new RawFacts(
                order,
                matter ? admin.list(path("/admin/orders/{}/refunds", orderId)).toList() : List.of(),
                admin.find(path("/admin/payments/{}", orderId)).orElse(MissingNode.getInstance()),
                admin.find(path("/admin/reservations/{}", orderId)).orElse(MissingNode.getInstance()));
    }

    /** Whether a row of the approval or refund ledger is still without an outcome. */
    public static boolean isOpen(JsonNode ledgerRow) {
        return OPEN.contains(ledgerRow.path("status").asText());
    }

    public OrderFacts typed() {
        return new OrderFacts(
                Json.readOpenly(order, AdminOrderView.class),
                orderRefunds.stream()
                        .map(row -> Json.readOpenly(row, OrderRefundView.class))
                        .toList(),
                payment.isMissingNode() ? null : Json.readOpenly(payment, AdminPaymentView.class),
                reservation.isMissingNode() ? null : Json.readOpenly(reservation, ReservationView.class));
    }

    public String orderId() {
        return order.path("orderId").asText();
    }

    public String status() {
        return order.path("status").asText();
    }

    public boolean isPaid() {
        return PAID.contains(status());
    }

    public boolean isCancelled() {
        return status().equals("CANCELLED");
    }

    /** Whether Order still asks this service for its word. */
    public boolean awaits(String service) {
        return order.at("/waiting/services")
                .valueStream()
                .anyMatch(name -> name.asText().equals(service));
    }

    public Stream<JsonNode> refunds() {
        return payment.path("refunds").valueStream();
    }
}
