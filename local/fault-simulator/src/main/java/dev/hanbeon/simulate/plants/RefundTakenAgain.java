package dev.hanbeon.simulate.plants;

import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.wallet.purchase.Purchase;

/** The purchase row forgets what it has taken back. */
final class RefundTakenAgain implements WalletPlant {
    @Override
    public String defect() {
        return "Each notice of a store refund takes its share back again.";
    }

    @Override
    public void install(World world) {
        Graft.ports(
                world,
                "wallet/.*",
                ports -> Graft.onRead(ports, row -> Graft.edit(row, Purchase.TYPE, RefundTakenAgain::forgetful)));
    }

    private static Purchase forgetful(Purchase row) {
        Purchase.Grant grant = row.grant();
        return grant == null
                ? row
                : row.withGrant(new Purchase.Grant(grant.points(), 0, grant.corrections(), grant.by()));
    }
}
