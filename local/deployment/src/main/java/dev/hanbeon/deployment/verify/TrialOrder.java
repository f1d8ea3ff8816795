package dev.hanbeon.deployment.verify;

import static dev.hanbeon.client.ApiConnection.newKey;
import static dev.hanbeon.contracts.api.order.OrderStatus.AWAITING_PAYMENT;

import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import dev.hanbeon.contracts.api.inventory.ReservationView;
import dev.hanbeon.contracts.api.notification.NotificationView;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.AdminOrderView.Service;
import dev.hanbeon.contracts.api.order.CancelRequest;
import dev.hanbeon.contracts.api.order.PricedOrderRequest;
import dev.hanbeon.contracts.api.order.PricedOrderRequestBuilder;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import dev.hanbeon.deployment.Polling;
import java.io.PrintWriter;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Drives one order through reservation to cancellation, and watches each event arrive. It never opens a payment. */
record TrialOrder(HanbeonClient admin, PrintWriter out, Polling eachHop) {
    /** The SKU, the buyer and the actor. The SKU is never on the price list, so no buyer can order it. */
    static final String NAME = "hanbeon-verify";

    private static final String REASON = "A trial order";

    /** Throws {@link ApiException} at the first hop that does not happen. */
    void run() {
        adjustStock(1);
        String orderId = null;
        try {
            orderId = create();
            followReservation(orderId);
            cancel(orderId);
            out.println("OK    cancelled the order");
            followCancellation(orderId);
        } catch (ApiException e) {
            tidyAfterFailure(orderId);
            throw e;
        }
        adjustStock(-1);
        out.println("OK    the stock of " + NAME + " is as it was");
    }

    private String create() {
        PricedOrderRequest.Item line = new PricedOrderRequest.Item(NAME, 1, "Hanbeon trial order", 1000, null, null);
        PricedOrderRequest order = PricedOrderRequestBuilder.builder()
                .buyerId(NAME)
                .items(List.of(line))
                .build();
        String orderId = admin.orders().place(order, newKey()).orderId();
        out.println("OK    created order " + orderId);
        return orderId;
    }

    private void followReservation(String orderId) {
        await("order.created", "order", "inventory", () -> reservationIs(orderId, ReservationView.Status.RESERVED));
        await(
                "stock.reserved",
                "inventory",
                "order",
                () -> admin.orders().get(orderId).status() == AWAITING_PAYMENT);
        await("order.payable", "order", "payment", () -> paymentIs(orderId, PaymentStatus.PENDING));
    }

    private void followCancellation(String orderId) {
        await("order.cancelled", "order", "inventory", () -> reservationIs(orderId, ReservationView.Status.RELEASED));
        await("order.cancelled", "order", "payment", () -> paymentIs(orderId, PaymentStatus.CLOSED));
        await("order.cancelled", "order", "notification", () -> isInFeed(orderId));
        await("stock.released", "inventory", "order", () -> hasHeardFrom(Service.INVENTORY, orderId));
        await("payment.failed", "payment", "order", () -> hasHeardFrom(Service.PAYMENT, orderId));
    }

    private boolean reservationIs(String orderId, ReservationView.Status status) {
        return admin.stock()
                        .findReservation(orderId)
                        .map(ReservationView::status)
                        .orElse(null)
                == status;
    }

    private boolean paymentIs(String orderId, PaymentStatus status) {
        return admin.payments().find(orderId).map(AdminPaymentView::status).orElse(null) == status;
    }

    private boolean isInFeed(String orderId) {
        List<NotificationView> newest =
                admin.orders().feedOf(NAME).page(20, null).items();
        return newest.stream().anyMatch(notification -> notification.orderId().equals(orderId));
    }

    private boolean hasHeardFrom(Service service, String orderId) {
        AdminOrderView.Waiting waiting = admin.orders().get(orderId).waiting();
        return waiting == null || !waiting.services().contains(service);
    }

    private void await(String event, String from, String to, BooleanSupplier arrived) {
        String hop = event + " from " + from + " to " + to;
        if (!eachHop.until(arrived)) {
            out.println("FAIL  " + hop);
            throw new ApiException(hop + " did not happen within "
                    + eachHop.patience().toSeconds() + " s. Look at the log of "
                    + from + "'s relay, then at the rule, queue and log of " + to + "'s on-" + event.replace('.', '-')
                    + ", and at " + to + "'s dead letters.");
        }
        out.println("OK    " + hop);
    }

    private void tidyAfterFailure(@Nullable String orderId) {
        try {
            if (orderId != null) {
                cancel(orderId);
                eachHop.until(() -> !reservationIs(orderId, ReservationView.Status.RESERVED));
            }
            adjustStock(-1);
        } catch (ApiException e) {
            out.println("NOTE  One unit of " + NAME + " is left behind. No buyer can order it. " + e.getMessage());
        }
    }

    private void cancel(String orderId) {
        admin.orders().cancel(orderId, new CancelRequest(NAME, REASON, null));
    }

    private void adjustStock(int delta) {
        admin.stock().adjust(NAME, new AdjustmentRequest(delta, NAME, REASON), newKey());
    }
}
