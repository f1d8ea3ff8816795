package dev.hanbeon.simulate.plants;

import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The confirm route's claim is held back and commits only with the result, as one transaction around the call would. */
final class CallInsideTheFence implements Plant {
    @Override
    public String defect() {
        return "Toss is called inside the step that writes the fence, so a rollback erases the fence.";
    }

    @Override
    public void install(World world) {
        Map<Key, Instant> locks = new HashMap<>();
        Graft.ports(
                world, "payment/confirm", ports -> ports.withStore(new OpenTransaction(ports.store(), world, locks)));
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
}
