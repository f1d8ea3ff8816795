package dev.hanbeon.showcase.shop.scenes;

import dev.hanbeon.showcase.shop.faults.Phrase;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a story. The sweeps go on while a person reads, so a step insists only on what holds however long they
 * take, and throws a {@code Surprise} otherwise.
 */
interface Scene {
    /** @param name its words are under {@code scene.<scene>.<name>} */
    record Step(String name, Runnable play) {}

    List<Step> steps();

    /** How things stand, as read from the services and the simulators. */
    List<Phrase> facts();

    /** The order for the panel to watch, once there is one. */
    default @Nullable String orderId() {
        return null;
    }
}
