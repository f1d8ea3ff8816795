package dev.hanbeon.simulate.plants;

import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.wallet.purchase.Purchase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The second guard is off: a handler goes on from the row as it was before the store was asked. */
final class PurchaseCheckedThenWritten implements WalletPlant {
    @Override
    public String defect() {
        return "A purchase is checked for first, and then written with no condition.";
    }

    @Override
    public void install(World world) {
        Graft.ports(
                world,
                "wallet/(buyer-api|webhooks)",
                ports -> ports.withStore(new ForwardingStore(ports.store()) {
                    private final Map<Key, Optional<Row>> checked = new HashMap<>();

                    @Override
                    public Optional<Row> get(Key key) {
                        return key.sk().equals(Purchase.KIND)
                                ? checked.computeIfAbsent(key, super::get)
                                : super.get(key);
                    }

                    @Override
                    public CommitResult commit(List<Write> writes) {
                        return super.commit(writes.stream()
                                .map(write -> checked.containsKey(write.key())
                                        ? Graft.unconditional(write, ports.store())
                                        : write)
                                .toList());
                    }
                }));
    }
}
