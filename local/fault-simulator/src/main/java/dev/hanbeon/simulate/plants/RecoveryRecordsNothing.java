package dev.hanbeon.simulate.plants;

import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.wallet.purchase.Purchase;
import java.util.List;

/** The sweeps read the stores' histories and report that they are up to date, so no gauge shows it. */
final class RecoveryRecordsNothing implements WalletPlant {
    @Override
    public String defect() {
        return "A recovery sweep moves its bookmark past news that it has not recorded.";
    }

    @Override
    public void install(World world) {
        Graft.ports(
                world,
                "wallet/recover-.*",
                ports -> Graft.onCommit(
                        ports, writes -> Graft.written(writes, Purchase.TYPE).isPresent() ? List.of() : writes));
    }
}
