package dev.hanbeon.order.webhook;

import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * An endpoint's run of failures. After ten it is only probed, with one due delivery at a time, until one is accepted.
 * While every try succeeds this row is never written.
 *
 * @param since when the run began
 * @param nextProbeAt set while it is only probed
 */
public record EndpointHealth(
        String endpoint,
        int failures,
        @Nullable Instant since,
        @Nullable Instant nextProbeAt) implements Stored {

    public static final RowType<EndpointHealth> TYPE = RowType.declare("webhook-endpoint", 1, EndpointHealth.class);

    private static final int FAILURES_BORNE = 10;

    /** Longer than a sweep goes on starting tries, and shorter than the time between two sweeps. */
    private static final Duration BETWEEN_PROBES = Duration.ofSeconds(40);

    static EndpointHealth of(Tx tx, String endpoint) {
        return tx.get(TYPE, keyOf(endpoint)).orElse(sound(endpoint));
    }

    static EndpointHealth of(Rows rows, String endpoint) {
        return rows.get(TYPE, keyOf(endpoint)).orElse(sound(endpoint));
    }

    boolean admits(Instant now) {
        return nextProbeAt == null || !now.isBefore(nextProbeAt);
    }

    EndpointHealth calling(Instant now) {
        return nextProbeAt == null ? this : new EndpointHealth(endpoint, failures, since, now.plus(BETWEEN_PROBES));
    }

    EndpointHealth after(boolean accepted, Instant now) {
        if (accepted) {
            return sound(endpoint);
        }
        if (nextProbeAt != null) {
            return this;
        }
        Instant probe = failures + 1 < FAILURES_BORNE ? null : now.plus(BETWEEN_PROBES);
        return new EndpointHealth(endpoint, failures + 1, since == null ? now : since, probe);
    }

    @Nullable
    Instant failingSince() {
        return nextProbeAt == null ? null : since;
    }

    private static EndpointHealth sound(String endpoint) {
        return new EndpointHealth(endpoint, 0, null, null);
    }

    private static Key keyOf(String endpoint) {
        return new Key("webhook-endpoint#" + endpoint, "health");
    }

    @Override
    public Key key() {
        return keyOf(endpoint);
    }
}
