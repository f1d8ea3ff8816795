package dev.hanbeon.simulators.toss;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stores the payments, makes their keys and announces their changes. */
final class Ledger {
    private final Map<String, SimulatedPayment> byKey = new LinkedHashMap<>();
    private final Map<String, List<String>> keysByOrderId = new HashMap<>();
    private final List<Consumer<StatusChange>> listeners = new CopyOnWriteArrayList<>();
    private final SplittableRandom random;
    private final Timekeeper timeline;
    private final PaymentJson json;
    private int paymentKeyLength;

    Ledger(long seed, Timekeeper timeline, PaymentJson json) {
        this.random = new SplittableRandom(seed);
        this.timeline = timeline;
        this.json = json;
    }

    String newKey() {
        HexFormat hex = HexFormat.of().withUpperCase();
        return hex.toHexDigits(random.nextLong()) + hex.toHexDigits(random.nextLong());
    }

    String newPaymentKey() {
        String key = "tsim_" + newKey();
        return key + "0".repeat(Math.max(0, paymentKeyLength - key.length()));
    }

    void usePaymentKeysOfLength(int length) {
        paymentKeyLength = length;
    }

    void listen(Consumer<StatusChange> listener) {
        listeners.add(listener);
    }

    SimulatedPayment put(SimulatedPayment payment) {
        if (byKey.put(payment.paymentKey(), payment) == null) {
            keysByOrderId
                    .computeIfAbsent(payment.orderId(), unused -> new ArrayList<>(1))
                    .add(payment.paymentKey());
        }
        return payment;
    }

    SimulatedPayment putAndAnnounce(SimulatedPayment payment, Instant at) {
        for (Consumer<StatusChange> listener : listeners) {
            timeline.afterUnlock(() -> listener.accept(
                    new StatusChange(payment, json.webhook(payment, at), json.depositCallback(payment, at))));
        }
        return put(payment);
    }

    @Nullable
    SimulatedPayment find(@Nullable String paymentKey) {
        return byKey.get(paymentKey);
    }

    SimulatedPayment require(String paymentKey) {
        SimulatedPayment payment = find(paymentKey);
        if (payment == null) {
            throw notFound();
        }
        return payment;
    }

    static Refusal notFound() {
        return new Refusal("NOT_FOUND_PAYMENT", "There is no such payment.");
    }

    List<SimulatedPayment> ofOrder(String orderId) {
        return keysByOrderId.getOrDefault(orderId, List.of()).stream()
                .map(this::require)
                .toList();
    }

    /** Of the authentications under one order id, the approved one, or else the latest. */
    @Nullable
    SimulatedPayment findByOrder(String orderId) {
        SimulatedPayment latest = null;
        for (SimulatedPayment payment : ofOrder(orderId)) {
            if (payment.approvalKey() != null) {
                return payment;
            }
            latest = payment;
        }
        return latest;
    }

    List<SimulatedPayment> all() {
        return List.copyOf(byKey.values());
    }
}
