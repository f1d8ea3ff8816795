package dev.hanbeon.simulators.stores;

import dev.hanbeon.simulators.http.LoopbackServer;
import java.net.URI;

/** Serves both stores on 127.0.0.1. Apple's sandbox has a port of its own, as Apple's client drops a path prefix. */
public record StoreServer(LoopbackServer main, LoopbackServer sandbox) implements AutoCloseable {
    /** Takes two free ports. */
    public static StoreServer start(GooglePlaySimulator google, AppStoreSimulator apple) {
        LoopbackServer main = new LoopbackServer(
                "store",
                request -> request.path().startsWith("/inApps/") ? apple.handle(request) : google.handle(request));
        return new StoreServer(main, new LoopbackServer("store", apple::handleSandbox));
    }

    /** Stands in for every Google host and for Apple's production host. Has no final slash. */
    public URI url() {
        return main.url();
    }

    public URI appleSandboxUrl() {
        return sandbox.url();
    }

    @Override
    public void close() {
        main.close();
        sandbox.close();
    }
}
