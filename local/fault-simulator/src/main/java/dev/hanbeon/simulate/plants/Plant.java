package dev.hanbeon.simulate.plants;

import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.simulate.faults.Fault;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * A defect, put back in from outside the services: by wrapping their ports, or by swapping what they declare.
 *
 * @param defect in one sentence
 * @param isInWallet if so every seed gets a wallet, since a run without one could not show it
 * @param needs the faults that every seed gets, since too few have them all
 */
public record Plant(
        String defect,
        Consumer<World> installer,
        UnaryOperator<Service> declarer,
        Settings settings,
        boolean isInWallet,
        List<Fault> needs) {
    public static final Plant NONE = new Plant("none", world -> {});

    public Plant(String defect, Consumer<World> installer) {
        this(defect, installer, UnaryOperator.identity(), Settings.DEFAULTS, false, List.of());
    }

    Plant declaring(UnaryOperator<Service> swap) {
        return new Plant(defect, installer, swap, settings, isInWallet, needs);
    }

    Plant under(Settings changed) {
        return new Plant(defect, installer, declarer, changed, isInWallet, needs);
    }

    Plant inWallet() {
        return new Plant(defect, installer, declarer, settings, true, needs);
    }

    Plant needing(Fault... faults) {
        return new Plant(defect, installer, declarer, settings, isInWallet, List.of(faults));
    }
}
