package dev.hanbeon.stack.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.simulators.stores.AppStoreSimulator;
import dev.hanbeon.simulators.stores.SimulatedStore;
import dev.hanbeon.simulators.stores.StoreWebhook;
import dev.hanbeon.simulators.stores.WalletSecret;
import dev.hanbeon.wallet.points.WalletProduct;
import dev.hanbeon.web.Incoming;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Plays a member in a store's payment sheet, and the store when it sends its webhook. */
record StoreRoutes(String platform, SimulatedStore store, Function<Incoming, Response> gateway) {
    private static final int MAX_QUANTITY = 1000;
    private static final Text TYPE = Text.matching("purchased|refunded|reversed", "purchased, refunded or reversed");
    private static final Text RECEIPT = Text.line(65_536);

    private record Sale(
            String productId, long quantity, @Nullable String accountToken, boolean pending) {}

    private record Move(String receipt, String type, boolean deliver) {}

    Response purchase(Incoming incoming) {
        Sale sale = incoming.fields(body -> new Sale(
                body.text("productId", WalletProduct.ID),
                Objects.requireNonNullElse(body.optionalInteger("quantity", 1, MAX_QUANTITY), 1L),
                body.optionalText("storeAccountToken", Text.line(64)),
                body.flag("pending", false)));
        String receipt = blaming(
                "storeAccountToken",
                () -> store.purchase(
                        WalletSecret.BUNDLE,
                        sale.productId(),
                        (int) sale.quantity(),
                        sale.accountToken(),
                        sale.pending(),
                        false));
        return Response.json(201, Map.of("receipt", receipt));
    }

    /** The reply has no {@code status} if the webhook was to be lost. */
    Response notification(Incoming incoming) {
        Move move = incoming.fields(
                body -> new Move(body.text("receipt", RECEIPT), body.text("type", TYPE), body.flag("deliver", true)));
        StoreWebhook webhook = blaming("receipt", () -> switch (move.type()) {
            case "purchased" -> store.purchased(move.receipt());
            case "refunded" -> store.refunded(move.receipt());
            default -> store.reversed(move.receipt());
        });
        return Response.ok(move.deliver() ? Map.of("status", deliver(webhook)) : Map.of());
    }

    private int deliver(StoreWebhook webhook) {
        Map<String, String> headers = new HashMap<>(Map.of("host", "localhost"));
        webhook.headers().forEach((name, value) -> headers.put(name.toLowerCase(Locale.ROOT), value));
        int status = gateway.apply(new Incoming(
                        "POST",
                        "/webhooks/" + platform,
                        headers,
                        () -> webhook.body().getBytes(UTF_8)))
                .status();
        if (store instanceof AppStoreSimulator apple) {
            apple.answered(webhook, status);
        }
        return status;
    }

    private static <T> T blaming(String field, Supplier<T> move) {
        try {
            return move.get();
        } catch (IllegalArgumentException e) {
            throw Problem.invalid(field, "is refused. " + e.getMessage());
        } catch (IllegalStateException e) {
            throw Problem.invalid("type", "is not possible. " + e.getMessage());
        }
    }
}
