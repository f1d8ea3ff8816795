package dev.hanbeon.wallet.provider;

import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;

/** A store gave no usable answer. The message holds no URL, because a URL holds the purchase token. */
public final class StoreFailure extends PortFailure {
    private final boolean refusal;

    /** @param status the HTTP status, or 0 if no readable reply came */
    public StoreFailure(Platform platform, int status) {
        this(platform, status, status == 400 || status == 404 || status == 410);
    }

    private StoreFailure(Platform platform, int status, boolean refusal) {
        super(platform.id() + (status == 0 ? " gave no readable reply" : " answered " + status), null);
        this.refusal = refusal;
    }

    /** Raises the alarm for a store that refuses our credentials or does not know our app. */
    public static StoreFailure misconfigured(Ports ports, Platform platform, int status) {
        report(ports, platform, platform.id() + " refused our credentials or set-up with " + status);
        return new StoreFailure(platform, status, false);
    }

    /** Logs a mistake in our set-up for a store, and raises its alarm. */
    public static void report(Ports ports, Platform platform, String mistake) {
        ports.alarm(Metric.PROVIDER_MISCONFIGURED, platform.id(), mistake, null);
    }

    /** Whether the store is up, knows us, and does not accept the token that we asked about. */
    public boolean isRefusal() {
        return refusal;
    }

    public StoreAnswer asAnswer() {
        return new StoreAnswer.Unreachable(String.valueOf(getMessage()));
    }
}
