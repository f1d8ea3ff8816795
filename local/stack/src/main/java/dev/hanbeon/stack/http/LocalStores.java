package dev.hanbeon.stack.http;

import dev.hanbeon.simulators.stores.AppStoreSimulator;
import dev.hanbeon.simulators.stores.GooglePlaySimulator;
import dev.hanbeon.simulators.stores.StoreKeys;
import dev.hanbeon.simulators.stores.StoreServer;
import dev.hanbeon.simulators.stores.WalletSecret;
import java.net.URI;
import java.time.InstantSource;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Google Play and the App Store, simulated on loopback, with the wallet's secret for one app that sells in both. */
public final class LocalStores implements AutoCloseable {
    /** The app's package at Google and its bundle at Apple. */
    public static final String BUNDLE = WalletSecret.BUNDLE;

    /** Minted once, because that is slow. */
    public static final StoreKeys KEYS = StoreKeys.mint(1);

    private final GooglePlaySimulator google;
    private final AppStoreSimulator apple;
    private final StoreServer server;
    private final String secret;

    public LocalStores(InstantSource clock, RandomGenerator random) {
        google = new GooglePlaySimulator(clock, random.nextLong(), KEYS, Set.of());
        apple = new AppStoreSimulator(clock, random.nextLong(), KEYS, Set.of());
        server = StoreServer.start(google, apple);
        secret = secretFor(server.url(), server.appleSandboxUrl());
    }

    /** A wallet's secret that trusts the simulators' keys, and calls simulators at these addresses. */
    public static String secretFor(URI stores, URI appleSandbox) {
        return WalletSecret.of(KEYS, stores, stores, appleSandbox)
                .put("sandboxPurchases", "grant")
                .toString();
    }

    public GooglePlaySimulator google() {
        return google;
    }

    public AppStoreSimulator apple() {
        return apple;
    }

    public String secret() {
        return secret;
    }

    @Override
    public void close() {
        server.close();
    }
}
