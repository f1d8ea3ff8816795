package dev.hanbeon.deployment.verify;

import static dev.hanbeon.client.ApiConnection.newKey;
import static dev.hanbeon.client.ApiConnection.path;

import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.platform.ports.Sleeper;
import java.io.PrintWriter;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Drives one order through reservation to cancellation, and watches each event arrive. It never opens a payment. */
public final class TrialOrder {
    /** The SKU, the buyer and the actor. The SKU is never on the price list, so no buyer can order it. */
    public static final String NAME = "hanbeon-verify";

    private static final Duration POLL = Duration.ofMillis(250);
    private static final Map<String, String> BY_US = Map.of("actor", NAME, "reason", "A trial order");

    private final ApiConnection admin;
    private final PrintWriter out;
    private final Duration patience;
    private final InstantSource clock;
    private final Sleeper sleeper;

    /** @param patience for each hop */
    public TrialOrder(ApiConnection admin, PrintWriter out, Duration patience, InstantSource clock, Sleeper sleeper) {
        this.admin = admin;
        this.out = out;
        this.patience = patience;
        this.clock = clock;
        this.sleeper = sleeper;
    }

    /** Throws {@link ApiException} at the first hop that does not happen. */
    public void run() {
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
        Map<String, Object> line = Map.of("sku", NAME, "quantity", 1, "name", "Hanbeon trial order", "unitPrice", 1000);
        String orderId = admin.post("/admin/orders", Map.of("buyerId", NAME, "items", List.of(line)), newKey())
                .path("orderId")
                .asText();
        out.println("OK    created order " + orderId);
        return orderId;
    }

    private void followReservation(String orderId) {
        await("order.created", "order", "inventory", hasStatus("/admin/reservations/{}", orderId, "RESERVED"));
        await("stock.reserved", "inventory", "order", hasStatus("/admin/orders/{}", orderId, "AWAITING_PAYMENT"));
        await("order.payable", "order", "payment", hasStatus("/admin/payments/{}", orderId, "PENDING"));
    }

    private void followCancellation(String orderId) {
        await("order.cancelled", "order", "inventory", hasStatus("/admin/reservations/{}", orderId, "RELEASED"));
        await("order.cancelled", "order", "payment", hasStatus("/admin/payments/{}", orderId, "CLOSED"));
        await(
                "order.cancelled",
                "order",
                "notification",
                () -> admin.page(path("/admin/notifications?buyerId={}", NAME), 20, null).items().stream()
                        .anyMatch(item -> item.path("orderId").asText().equals(orderId)));
        await("stock.released", "inventory", "order", hasHeardFrom("inventory", orderId));
        await("payment.failed", "payment", "order", hasHeardFrom("payment", orderId));
    }

    private BooleanSupplier hasStatus(String route, String orderId, String status) {
        return () -> admin.find(path(route, orderId))
                .filter(found -> found.path("status").asText().equals(status))
                .isPresent();
    }

    private BooleanSupplier hasHeardFrom(String service, String orderId) {
        return () -> admin.get(path("/admin/orders/{}", orderId))
                .at("/waiting/services")
                .valueStream()
                .noneMatch(awaited -> awaited.asText().equals(service));
    }

    private void await(String event, String from, String to, BooleanSupplier arrived) {
        String hop = event + " from " + from + " to " + to;
        Instant deadline = clock.instant().plus(patience);
        while (!arrived.getAsBoolean()) {
            if (clock.instant().isAfter(deadline)) {
                out.println("FAIL  " + hop);
                throw new ApiException(hop + " did not happen within " + patience.toSeconds()
                        + " s. Look at the log of "
                        + from
                        + "'s relay, then at the rule, queue and log of " + to + "'s on-" + event.replace('.', '-')
                        + ", and at " + to + "'s dead letters.");
            }
            sleeper.sleep(POLL);
        }
        out.println("OK    " + hop);
    }

    private void tidyAfterFailure(@Nullable String orderId) {
        try {
            if (orderId != null) {
                cancel(orderId);
                BooleanSupplier held = hasStatus("/admin/reservations/{}", orderId, "RESERVED");
                Instant deadline = clock.instant().plus(patience);
                while (held.getAsBoolean() && clock.instant().isBefore(deadline)) {
                    sleeper.sleep(POLL);
                }
            }
            adjustStock(-1);
        } catch (ApiException e) {
            out.println("NOTE  One unit of " + NAME + " is left behind. No buyer can order it. " + e.getMessage());
        }
    }

    private void cancel(String orderId) {
        admin.post(path("/admin/orders/{}/cancel", orderId), BY_US, newKey());
    }

    private void adjustStock(int delta) {
        Map<String, Object> adjustment = new TreeMap<>(BY_US);
        adjustment.put("delta", delta);
        admin.post(path("/admin/stock/{}/adjustments", NAME), adjustment, newKey());
    }
}
