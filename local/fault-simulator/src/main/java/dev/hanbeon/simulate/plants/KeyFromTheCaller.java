package dev.hanbeon.simulate.plants;

import dev.hanbeon.simulate.engine.World;

/** The first guard is off: the key says who brought the news. */
final class KeyFromTheCaller implements WalletPlant {
    @Override
    public String defect() {
        return "The app's call and the webhook give one purchase different keys.";
    }

    @Override
    public void install(World world) {
        Graft.ports(world, "wallet/buyer-api", ports -> Graft.purchasesApart(ports, key -> "~app"));
        Graft.ports(world, "wallet/sweep", ports -> Graft.purchasesApart(ports, key -> ""));
    }
}
