package dev.hanbeon.stack.cloud;

import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Sleeper;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.store.Store;

/** Swaps single ports, for {@link Faults#ports}. */
public final class Rewire {
    private Rewire() {}

    public static Ports store(Ports ports, Store store) {
        return of(ports, store, ports.bus(), ports.transport(), ports.sleeper());
    }

    public static Ports bus(Ports ports, Bus bus) {
        return of(ports, ports.store(), bus, ports.transport(), ports.sleeper());
    }

    public static Ports transport(Ports ports, Transport transport) {
        return of(ports, ports.store(), ports.bus(), transport, ports.sleeper());
    }

    public static Ports sleeper(Ports ports, Sleeper sleeper) {
        return of(ports, ports.store(), ports.bus(), ports.transport(), sleeper);
    }

    private static Ports of(Ports rest, Store store, Bus bus, Transport transport, Sleeper sleeper) {
        return new Ports(
                store,
                bus,
                rest.queue(),
                transport,
                rest.secrets(),
                rest.clock(),
                sleeper,
                rest.ids(),
                rest.deadline(),
                rest.metrics(),
                rest.log(),
                rest.settings());
    }
}
