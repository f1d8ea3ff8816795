package dev.hanbeon.simulate.plants;

import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A refund's worker goes on from the row as it claimed it, so its result commits whatever the generation is by then. */
final class GenerationIgnored implements Plant {
    @Override
    public String defect() {
        return "A worker whose lease has ended writes its result over its successor's.";
    }

    @Override
    public void install(World world) {
        Graft.ports(
                world,
                "payment/(on-refund-requested|dispatch|reconcile)",
                ports -> ports.withStore(new ForwardingStore(ports.store()) {
                    private final Map<Key, Refund> claimed = new HashMap<>();

                    @Override
                    public Optional<Row> get(Key key) {
                        Refund mine = claimed.get(key);
                        return super.get(key).map(row -> mine == null ? row : RowType.encode(mine, row.version()));
                    }

                    @Override
                    public CommitResult commit(List<Write> writes) {
                        CommitResult result = super.commit(writes);
                        Graft.written(writes, Refund.TYPE).ifPresent(refund -> {
                            if (result == CommitResult.COMMITTED
                                    && refund.entry().status() == LedgerState.Status.CLAIMED) {
                                claimed.put(refund.key(), refund);
                            } else if (result != CommitResult.STALE) {
                                claimed.remove(refund.key());
                            }
                        });
                        return result;
                    }
                }));
    }
}
