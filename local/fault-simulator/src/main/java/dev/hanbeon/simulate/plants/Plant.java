package dev.hanbeon.simulate.plants;

import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.simulate.engine.World;

/** A defect, put back in from outside the services: by wrapping their ports, or by swapping what they declare. */
public interface Plant {
    Plant NONE = () -> "none";

    /** In one sentence. */
    String defect();

    /** If so every seed gets a wallet, since a run without one could not show it. */
    default boolean isInWallet() {
        return false;
    }

    default void install(World world) {}

    default Service declare(Service service) {
        return service;
    }

    default Settings configure(Settings settings) {
        return settings;
    }
}
