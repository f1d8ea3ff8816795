package dev.hanbeon.simulate.judge;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.simulate.engine.ApiExchange;
import dev.hanbeon.simulate.engine.ApiRequest;
import dev.hanbeon.simulate.engine.Change;
import dev.hanbeon.simulate.engine.Invocation;
import dev.hanbeon.simulate.engine.StoredRow;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** P3 for parcels: each is sent once and as it was asked for, out of units that had neither shipped nor been refunded. */
final class ShippingRule extends Rule {
    static final String SEND = "POST /admin/orders/{orderId}/shipments";

    /** The parcel that each Idempotency-Key made. */
    private final Map<String, String> made = new HashMap<>();

    /** By order: the items of every parcel that was ever committed, whatever its row says later. */
    private final Map<String, List<JsonNode>> departed = new HashMap<>();

    ShippingRule(Bench bench) {
        super(bench);
    }

    @Override
    public void committed(Invocation by, List<Change> changes) {
        for (Change change : changes) {
            StoredRow before = change.before();
            StoredRow order = change.after();
            if (before == null || !order.is("order")) {
                continue;
            }
            List<JsonNode> parcels = Parcels.of(order);
            boolean sends = by.serves(SEND).isPresent()
                    || parcels.size() > Parcels.of(before).size();
            if (sends && !parcels.isEmpty()) {
                sent(by, before, parcels.get(parcels.size() - 1));
            }
            parcels.stream()
                    .filter(parcel -> !Parcels.of(before).contains(parcel))
                    .forEach(parcel -> require(
                            changes.stream().anyMatch(other -> announces(other.after(), parcel)),
                            Check.PARCEL_ANNOUNCED,
                            () -> order + " has " + parcel));
            checkUnits(order);
        }
    }

    private void sent(Invocation by, StoredRow before, JsonNode parcel) {
        parcel.path("items").forEach(departed.computeIfAbsent(before.subject(), unused -> new ArrayList<>())::add);
        require(
                by.serves(SEND, LifecycleRule.SHIP)
                        .filter(ask ->
                                refusals(before, ask.body()).isEmpty() && holdsWhatWasAsked(before, ask.body(), parcel))
                        .filter(ask -> !ask.route().equals(SEND)
                                || made.putIfAbsent(
                                                ask.scopedKey(),
                                                parcel.path("shipmentId").asText())
                                        == null)
                        .isPresent(),
                Check.PARCEL_AS_ASKED,
                () -> by + " sent " + parcel + " of " + before);
    }

    private void checkUnits(StoredRow order) {
        List<JsonNode> shipped = departed.getOrDefault(order.subject(), List.of());
        List<JsonNode> returned = evidence.returnedItems(order.subject()).toList();
        List<Long> rest = Parcels.lines(order)
                .mapToObj(line ->
                        Bills.lines(order).path(line).required("quantity").asLong()
                                - Parcels.total(shipped.stream(), line, "quantity")
                                - Parcels.total(returned.stream(), line, "quantity")
                                + Parcels.total(returned.stream(), line, "shippedQuantity"))
                .toList();
        require(
                rest.stream().allMatch(units -> units >= 0),
                Check.SHIPS_ONCE,
                () -> order + " has " + rest + " left to ship");
        boolean complete = !shipped.isEmpty() && rest.stream().allMatch(units -> units == 0);
        require(
                complete == List.of("SHIPPED", "DELIVERED").contains(order.status()),
                Check.SHIPPED_WHEN_NONE_LEFT,
                () -> order + " has " + rest + " left to ship");
    }

    @Override
    public void replied(ApiExchange exchange) {
        if (exchange.route().equals(SEND) && !exchange.isUnclear()) {
            ApiRequest ask = exchange.ask();
            require(
                    exchange.succeeded()
                            ? exchange.text("shipmentId").equals(made.get(ask.scopedKey()))
                            : evidence.since(ask.at(), ask.parameter("orderId"), "order")
                                    .anyMatch(
                                            order -> refusals(order, ask.body()).contains(exchange.code())),
                    Check.PARCEL_ANSWERED_TRULY,
                    () -> ask.path() + " " + ask.body() + " got " + exchange.reply());
        }
    }

    private static Set<String> refusals(StoredRow order, JsonNode form) {
        Set<String> codes = new HashSet<>();
        if (!Evidence.isPaid(order)) {
            codes.add("ORDER_STATUS_CONFLICT");
        }
        if (LifecycleRule.isDisputed(order)) {
            codes.add("CHARGE_DISPUTED");
        }
        if (LifecycleRule.hasNothingToShip(order)) {
            codes.add("NOTHING_TO_SHIP");
        }
        for (JsonNode item : form.path("items")) {
            if (item.required("quantity").asLong()
                    > Parcels.leftOf(order, item.required("line").asInt())) {
                codes.add("SHIPMENT_EXCEEDS_LINE");
            }
        }
        return codes;
    }

    private static boolean holdsWhatWasAsked(StoredRow before, JsonNode form, JsonNode parcel) {
        return parcel.at("/tracking/trackingNumber").equals(form.path("trackingNumber"))
                && Parcels.lines(before)
                        .allMatch(line -> Parcels.total(parcel.path("items").valueStream(), line, "quantity")
                                == (form.has("items")
                                        ? Parcels.total(form.path("items").valueStream(), line, "quantity")
                                        : Parcels.leftOf(before, line)));
    }

    private static boolean announces(StoredRow row, JsonNode parcel) {
        return row.is("outbox")
                && row.text("type").equals("order.shipped")
                && Stream.of("shipmentId", "revision")
                        .allMatch(field -> row.optional("data", field).equals(parcel.path(field)))
                && row.optional("data", "trackingNumber").equals(parcel.at("/tracking/trackingNumber"));
    }
}
