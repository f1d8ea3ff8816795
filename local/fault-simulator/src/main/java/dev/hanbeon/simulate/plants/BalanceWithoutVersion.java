package dev.hanbeon.simulate.plants;

import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;

/** The third guard is off. Two entries cannot take one sequence number, which masks it, so each gets a key of its own. */
final class BalanceWithoutVersion implements WalletPlant {
    @Override
    public String defect() {
        return "A balance is written whatever its version is by then.";
    }

    @Override
    public void install(World world) {
        Graft.ports(
                world,
                "wallet/.*",
                ports -> Graft.onCommit(
                        ports,
                        writes -> writes.stream()
                                .map(write -> unguarded(write, ports))
                                .toList()));
    }

    private static Write unguarded(Write write, Ports ports) {
        Key key = write.key();
        if (key.pk().startsWith("entries#")) {
            return Graft.moved(
                    write, new Key(key.pk(), key.sk() + "#" + ports.ids().next()), Write.ABSENT);
        }
        // The insert of a new wallet stays conditional, or its account token could change.
        return key.pk().startsWith("wallet#") && write.expectedVersion() != Write.ABSENT
                ? Graft.unconditional(write, ports.store())
                : write;
    }
}
