package dev.hanbeon.simulate.plants;

import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.wallet.purchase.Purchase;

/** The fourth guard is off: a member does not meet the row of a purchase that is another's. */
final class KeyPerMember implements WalletPlant {
    @Override
    public String defect() {
        return "A purchase's key is unique only for each member.";
    }

    @Override
    public void install(World world) {
        Graft.ports(world, "wallet/sweep", ports -> Graft.purchasesApart(ports, key -> ""));
    }

    @Override
    public Service declare(Service service) {
        return Graft.route(
                service,
                "POST /v1/wallet/charges",
                (ports, request) -> Graft.purchasesApart(
                        ports,
                        key -> ports.rows()
                                .get(Purchase.TYPE, key)
                                .map(Purchase::buyerId)
                                .filter(owner -> !owner.equals(request.principal()))
                                .map(owner -> "~" + request.principal())
                                .orElse("")));
    }
}
