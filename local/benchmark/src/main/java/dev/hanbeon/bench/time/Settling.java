package dev.hanbeon.bench.time;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.bench.rig.Buyer;
import dev.hanbeon.bench.rig.Rig;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.services.Services;
import dev.hanbeon.simulate.engine.PortCall;
import dev.hanbeon.stack.cloud.Crash;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** How long money stays in limbo, in simulated time. */
public final class Settling {
    /** Spreads the crashes over many sweeps, and over every second of the minute. */
    private static final Duration BETWEEN_CRASHES = Duration.ofMillis(19_700);

    private static final Duration BEFORE_REGRET = Duration.ofSeconds(10);

    private Settling() {}

    /** From the buyer's request to cancel a paid order until Toss has sent the money back. */
    public static Spread refundWithoutFault(int orders) {
        Rig rig = new Rig(Services.CHECKOUT);
        Map<String, Instant> refundedAt = new HashMap<>();
        rig.toss().onStatusChange(change -> {
            if (change.payment().refunded() > 0) {
                refundedAt.putIfAbsent(orderOf(change.payment().orderId()), rig.now());
            }
        });
        return sample(rig, orders, Duration.ofSeconds(1), buyer -> {
            String orderId = buyer.buy();
            rig.sleep(BEFORE_REGRET);
            Instant askedAt = rig.now();
            buyer.cancel(orderId);
            rig.await("a refund", () -> refundedAt.containsKey(orderId));
            return Duration.between(askedAt, requireNonNull(refundedAt.get(orderId)));
        });
    }

    /** The buyer never asks again, so only the reconciler can settle the approval. */
    public static Spread chargeAfterCrash(int orders) {
        Rig rig = new Rig(Services.CHECKOUT);
        Crashes crashes = new Crashes(rig, PortCall.CONFIRM);
        return sample(rig, orders, BETWEEN_CRASHES, buyer -> {
            String orderId = buyer.order();
            try {
                buyer.confirm(buyer.authenticate(orderId));
            } catch (Crash expected) {
                // The buyer gets no reply, and leaves.
            }
            return crashes.timeUntilSettled(orderId, Payment.TYPE, Payment.keyOf(orderId), Payment::isCharged);
        });
    }

    public static Spread refundAfterCrash(int orders) {
        Rig rig = new Rig(Services.CHECKOUT);
        Crashes crashes = new Crashes(rig, PortCall.CANCEL);
        return sample(rig, orders, BETWEEN_CRASHES, buyer -> {
            String orderId = buyer.buy();
            rig.sleep(BEFORE_REGRET);
            buyer.cancel(orderId);
            return crashes.timeUntilSettled(
                    orderId,
                    Refund.TYPE,
                    Refund.keyOf(orderId, PaymentRefunded.FULL),
                    refund -> refund.entry().status() == LedgerState.Status.SUCCEEDED);
        });
    }

    private static Spread sample(Rig rig, int orders, Duration interval, Function<Buyer, Duration> trial) {
        return rig.run(() -> {
            Buyer.stockTheShop(rig);
            List<Duration> times = new ArrayList<>();
            rig.repeat(orders, interval, number -> times.add(trial.apply(new Buyer(rig, number))));
            return Spread.of(times);
        });
    }

    private static String orderOf(String tossOrderId) {
        return AttemptId.parse(tossOrderId).orElseThrow().orderId();
    }

    /** Kills every function that makes one kind of call, just after Toss has acted. */
    private static final class Crashes implements Faults {
        private final Rig rig;
        private final PortCall fatal;
        private final Map<String, Instant> crashedAt = new HashMap<>();
        private final Map<Key, Predicate<Row>> awaited = new HashMap<>();
        private final Map<Key, Instant> settledAt = new HashMap<>();

        Crashes(Rig rig, PortCall fatal) {
            this.rig = rig;
            this.fatal = fatal;
            rig.use(this);
        }

        @Override
        public Ports ports(Lambda lambda, Ports ports) {
            Store watched = new ForwardingStore(ports.store()) {
                @Override
                public CommitResult commit(List<Write> writes) {
                    CommitResult result = super.commit(writes);
                    writes.forEach(write -> noteIfSettled(ports.store(), write.key()));
                    return result;
                }
            };
            return ports.withStore(watched).withTransport(call -> {
                Optional<Transport.Reply> reply = ports.transport().exchange(call);
                if (PortCall.of(call) == fatal) {
                    crashedAt.putIfAbsent(
                            orderOf(Json.tree(reply.orElseThrow().body())
                                    .path("orderId")
                                    .asText()),
                            rig.now());
                    throw new Crash(lambda.name());
                }
                return reply;
            });
        }

        private void noteIfSettled(Store table, Key key) {
            if (table.get(key).filter(awaited.getOrDefault(key, row -> false)).isPresent()) {
                settledAt.putIfAbsent(key, rig.now());
            }
        }

        <T extends Stored> Duration timeUntilSettled(String orderId, RowType<T> type, Key key, Predicate<T> settled) {
            awaited.put(key, row -> settled.test(type.decode(row)));
            rig.await("a settled row", Duration.ofSeconds(20), () -> settledAt.containsKey(key));
            return Duration.between(
                    requireNonNull(crashedAt.get(orderId), "The crash did not happen"), settledAt.get(key));
        }
    }
}
