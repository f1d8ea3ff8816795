package dev.hanbeon.simulate.plants;

import dev.hanbeon.payment.settlement.SettlementRow;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Defects by which a month's payouts are wrong. */
final class SettlementPlants {
    private SettlementPlants() {}

    /** A page does not look for the settlements that are stored already. */
    static void countedAtEachFetch(World world) {
        Graft.stores(world, "payment/compare", ports -> new ForwardingStore(ports.store()) {
            @Override
            public Map<Key, Row> getAll(Collection<Key> keys) {
                Map<Key, Row> rows = new HashMap<>(super.getAll(keys));
                rows.values().removeIf(SettlementPlants::isSettlement);
                return rows;
            }

            @Override
            public CommitResult commit(List<Write> writes) {
                return super.commit(writes.stream()
                        .map(write -> write instanceof Write.Put put && isSettlement(put.row())
                                ? Graft.unconditional(write, ports.store())
                                : write)
                        .toList());
            }
        });
    }

    private static boolean isSettlement(Row row) {
        return row.type().equals(SettlementRow.TYPE.name());
    }
}
