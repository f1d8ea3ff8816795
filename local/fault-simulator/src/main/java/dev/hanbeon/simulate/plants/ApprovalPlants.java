package dev.hanbeon.simulate.plants;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.PortCall;
import dev.hanbeon.simulate.engine.World;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** Defects in the way that Payment approves a charge. */
final class ApprovalPlants {
    private static final String NO_KEY = "not-stored-yet";

    private ApprovalPlants() {}

    /** The confirm route's claim is held back and commits only with the result, as one transaction around the call would. */
    static void callInsideTheFence(World world) {
        Map<Key, Instant> locks = new HashMap<>();
        Graft.stores(world, "payment/confirm", ports -> new OpenTransaction(ports.store(), world, locks));
    }

    private static final class OpenTransaction extends ForwardingStore {
        /** The row lock that a database would hold, so that only a rollback lets a second request in. */
        private final Map<Key, Instant> locks;

        private final World world;
        private Write.@Nullable Put fence;

        OpenTransaction(Store store, World world, Map<Key, Instant> locks) {
            super(store);
            this.world = world;
            this.locks = locks;
        }

        @Override
        public Optional<Row> get(Key key) {
            return fence != null && fence.key().equals(key) ? Optional.of(fence.row()) : super.get(key);
        }

        @Override
        public CommitResult commit(List<Write> writes) {
            Write.Put held = fence;
            if (held != null) {
                fence = null;
                locks.remove(held.key());
                CommitResult result = super.commit(writes.stream()
                        .map(write -> write.key().equals(held.key()) && write instanceof Write.Put put
                                ? new Write.Put(put.row(), held.expectedVersion())
                                : write)
                        .toList());
                if (result != CommitResult.COMMITTED) {
                    throw new PortFailure("The transaction was rolled back", null);
                }
                return result;
            }
            boolean claims = Graft.written(writes, Payment.TYPE)
                    .filter(payment -> payment.status() == Payment.Status.APPROVING
                            && payment.confirmed().entry().lastCallAt() == null)
                    .isPresent();
            if (!claims || !(writes.get(0) instanceof Write.Put claim)) {
                return super.commit(writes);
            }
            if (world.now().isBefore(locks.getOrDefault(claim.key(), Instant.MIN))
                    || super.get(claim.key()).orElseThrow().version() != claim.expectedVersion()) {
                return CommitResult.BUSY;
            }
            locks.put(claim.key(), world.now().plusSeconds(30));
            fence = claim;
            return CommitResult.COMMITTED;
        }
    }

    /** The claim is stored without its payment key. The request that made it still knows the key, and stores it with the result. */
    static void keyStoredAfterTheCall(World world) {
        Graft.ports(world, "payment/confirm", ports -> {
            AtomicReference<String> inMemory = new AtomicReference<>(NO_KEY);
            Ports remembering = Graft.onRead(ports, row -> withKey(row, NO_KEY, requireNonNull(inMemory.get())));
            return Graft.onCommit(remembering, writes -> {
                Payment claim = Graft.written(writes, Payment.TYPE)
                        .filter(payment -> payment.status() == Payment.Status.APPROVING
                                && payment.confirmed().entry().lastCallAt() == null)
                        .orElse(null);
                if (claim == null) {
                    return writes;
                }
                String key = claim.confirmed().charge().paymentKey();
                inMemory.set(key);
                return Graft.replacing(writes, Payment.TYPE.decode(withKey(RowType.encode(claim, 1), key, NO_KEY)));
            });
        });
    }

    private static Row withKey(Row row, String old, String key) {
        return Graft.edit(row, Payment.TYPE, payment -> Json.read(row.body().replace(old, key), Payment.class));
    }

    /** The client takes a third silence for a decline. One decline ends an order here, so the compensation runs at once. */
    static void timeoutsCompensate(World world) {
        Graft.ports(world, "payment/confirm", ports -> {
            AtomicInteger silences = new AtomicInteger();
            return ports.withTransport(call -> {
                Optional<Transport.Reply> reply = ports.transport().exchange(call);
                boolean givesUp =
                        reply.isEmpty() && PortCall.of(call) == PortCall.CONFIRM && silences.incrementAndGet() == 3;
                return givesUp ? Graft.refusal("REJECT_CARD_PAYMENT") : reply;
            });
        });
    }
}
