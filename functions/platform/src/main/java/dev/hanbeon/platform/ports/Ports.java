package dev.hanbeon.platform.ports;

import dev.hanbeon.platform.rows.Rows;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.store.Store;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Everything that one invocation may touch. */
@RecordBuilder
public record Ports(
        Store store,
        Bus bus,
        Queue queue,
        Transport transport,
        Secrets secrets,
        InstantSource clock,
        Sleeper sleeper,
        Ids ids,
        Deadline deadline,
        Metrics metrics,
        Log log,
        Settings settings)
        implements PortsBuilder.With {

    /** To the millisecond, which is what keys hold. */
    public Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    /** Logs what needs a person, and counts it in the metric that an alarm watches. */
    public void alarm(Metric metric, String kind, String message, @Nullable Throwable cause) {
        log.error(message, null, cause);
        metrics.put(metric, kind, 1);
    }

    public Rows rows() {
        return new Rows(store);
    }

    /** Runs a decision until its commit holds, and returns that round's result. See {@link Transactions}. */
    public <T> T transact(Function<Tx, T> decision) {
        return Transactions.run(this, decision);
    }

    /** Runs a decision once, and drops whatever it would write. */
    public <T> T rehearse(Function<Tx, T> decision) {
        return Tx.rehearse(store, settings, ids::next, now(), decision);
    }

    /** {@link #transact} for a decision without a result. */
    public void update(Consumer<Tx> decision) {
        transact(tx -> {
            decision.accept(tx);
            return true;
        });
    }
}
