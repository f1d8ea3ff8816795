package dev.hanbeon.simulate.engine;

import dev.hanbeon.platform.ports.Ids;
import dev.hanbeon.platform.ports.Log;
import dev.hanbeon.platform.ports.Metric;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.settings.WebhookEndpoint;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulators.toss.Quirks;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import dev.hanbeon.simulators.toss.TossSimulator;
import dev.hanbeon.stack.cloud.Cloud;
import dev.hanbeon.stack.cloud.Crash;
import dev.hanbeon.stack.cloud.DirectTransport;
import dev.hanbeon.stack.cloud.Environment;
import dev.hanbeon.stack.cloud.Faults;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.cloud.Observer;
import dev.hanbeon.wallet.setup.AppStoresProvider;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run's cloud, Toss, clock and chance. All of it follows from the seed. */
public final class World implements Observer {
    /** How far any function's clock may be from the true time. */
    public static final Duration MAX_SKEW = Duration.ofSeconds(10);

    private static final Instant START = Instant.parse("2026-01-05T00:00:00Z");

    /** Some runs cross the end of a month in Korea, after which a phone payment cannot be refunded. */
    private static final Instant LATE_START = Instant.parse("2026-01-31T14:50:00Z");

    static final String TOSS_SECRET = "test_sk_simulated";

    /** Null leaves the call to the next fault. */
    public interface OnCall {
        @Nullable
        Fate fateOf(Invocation by, PortCall call);
    }

    /** Changes the delays that {@link Faults} gives a message, a stream record or a schedule's firing. */
    public interface OnDelivery {
        List<Duration> delays(Lambda to, List<Duration> planned);
    }

    public interface Wrapper {
        Ports around(Invocation invocation, Ports ports);
    }

    private final long seed;
    private final RunSetup deployment;
    private final List<OnCall> onCall = new ArrayList<>();
    private final Tables tables = new Tables();
    private final List<RunListener> witnesses = new ArrayList<>();
    private final Dice interleaving;
    private final double handOverChance;
    private final CloudDriver driver;
    private final Scheduler scheduler;
    private final RunLog trace;
    private final TossWire wire;
    private final EndpointWire endpoints;
    private final Environment environment;
    private Cloud cloud;
    private int restores;
    private @Nullable StoreWire stores;

    public World(long seed, RunSetup deployment, boolean traceInWords) {
        this.seed = seed;
        this.deployment = deployment;
        interleaving = new Dice(seed, "interleaving");
        handOverChance = interleaving.pick(List.of(0.0, 0.02, 0.05, 0.1, 0.4));
        driver = new CloudDriver(this, new Dice(seed, "cloud"));
        scheduler = new Scheduler(new Dice(seed, "calendar").chance(0.1) ? LATE_START : START, driver);
        trace = new RunLog(scheduler, traceInWords);
        witnesses.add(trace);
        TossSimulator toss =
                new TossSimulator(scheduler, seed, TOSS_SECRET, Quirks.random(new Dice(seed, "quirks").random()));
        wire = new TossWire(toss, scheduler, new Dice(seed, "wire"));
        endpoints = new EndpointWire(this, new Dice(seed, "endpoints"));
        toss.onCall(trace);
        toss.onStatusChange(change -> {
            if (change.payment().charge() != null) {
                tell(witness -> witness.moneyMoved(change.payment()));
            } else if (change.payment().status() == SimulatedPayment.Status.WAITING_FOR_DEPOSIT
                    && !change.payment().reversals().isEmpty()) {
                tell(witness -> witness.depositReversed(change.payment()));
            }
        });
        toss.onBankAnswer(payment -> tell(witness -> witness.moneyMoved(payment)));
        environment = new Environment(
                scheduler,
                scheduler::sleep,
                new Ids(new Dice(seed, "ids").random()),
                new DirectTransport(toss, scheduler::sleep),
                World::secret,
                deployment.settings(),
                this);
        cloud = new Cloud(deployment.services(), environment, driver::change);
        cloud.use(driver);
    }

    /** Runs the script as the first task, and returns when it ends or the scheduler is halted. */
    public void run(Runnable script) {
        try {
            scheduler.run(script);
        } catch (IllegalStateException e) {
            throw new IllegalStateException("Seed " + seed + " could not be run", e);
        }
    }

    public Dice dice(String purpose) {
        return new Dice(seed, purpose);
    }

    public Instant now() {
        return scheduler.instant();
    }

    public Scheduler scheduler() {
        return scheduler;
    }

    public RunSetup deployment() {
        return deployment;
    }

    public Settings settings() {
        return deployment.settings();
    }

    public Cloud cloud() {
        return cloud;
    }

    public TossSimulator toss() {
        return wire.toss();
    }

    public boolean hasStores() {
        return stores != null;
    }

    /** Made on first use, since most runs have no stores. */
    public StoreWire stores() {
        if (stores == null) {
            stores = new StoreWire(this);
        }
        return stores;
    }

    public Tables tables() {
        return tables;
    }

    public void onCall(OnCall fault) {
        onCall.add(fault);
    }

    public void onDelivery(OnDelivery fault) {
        driver.onDelivery.add(fault);
    }

    /** Wraps each invocation's ports on the cloud's side of the calls' fates. */
    public void wrapBelowFaults(Wrapper wrapper) {
        driver.belowFaults.add(wrapper);
    }

    /** Wraps them on the handler's side, as if the wrapper were the service's own code. */
    public void wrapAboveFaults(Wrapper wrapper) {
        driver.aboveFaults.add(wrapper);
    }

    public RunLog trace() {
        return trace;
    }

    /** Stores a row that was there before the run. */
    public void inherit(String service, Row row) {
        CommitResult unused = cloud.table(service).commit(List.of(new Write.Put(row, Write.ABSENT)));
        StoredRow stored = tables.put(service, row).after();
        tell(witness -> witness.inherited(stored));
    }

    /** Puts a new cloud on these rows, by service. The old one's messages are lost, and its invocations die. */
    public void restore(Map<String, List<Row>> rows) {
        restores++;
        tables.clear();
        driver.change(() -> cloud = new Cloud(deployment.services(), environment, driver::change));
        rows.forEach((service, ofTable) -> ofTable.forEach(row -> {
            cloud.table(service).load(row);
            tables.put(service, row);
        }));
        cloud.use(driver);
        tell(witness -> witness.restored(rows));
    }

    public int restores() {
        return restores;
    }

    /** For this long the chores run too, each minute. */
    public void runEveryScheduleFor(Duration duration) {
        sweepAllFor(duration);
        driver.choresRunUntil = now().plus(duration);
    }

    public void watch(RunListener witness) {
        witnesses.add(witness);
    }

    /** For this long every schedule runs, even one that the tables give nothing to do. */
    public void sweepAllFor(Duration duration) {
        driver.sweepAllUntil(now().plus(duration));
    }

    public int invocations() {
        return driver.invocations();
    }

    /** Whether nothing runs, sleeps or waits in a queue, but for the task that asks. Rows may still have timers. */
    public boolean isStill() {
        return scheduler.isAlone() && cloud.backlog() == 0;
    }

    @Override
    public void logged(
            Lambda lambda, Log.Level level, String message, @Nullable String orderId, @Nullable Throwable cause) {
        tell(witness -> witness.wrote("the log of " + lambda.name(), message + " " + cause));
        if (cause != null && !(cause instanceof PortFailure || cause instanceof Crash)) {
            trace.note(lambda.name(), () -> message + ": " + cause);
            tell(witness -> witness.threw(lambda, cause));
        }
    }

    @Override
    public void measured(Lambda lambda, Metric metric, String kind, double value) {
        tell(witness -> witness.measured(lambda, metric, kind, value));
    }

    Ports portsFor(ApiRequest ask, Lambda lambda) {
        driver.nextServes(ask);
        return cloud.ports(lambda);
    }

    EndpointWire endpoints() {
        return endpoints;
    }

    private static String secret(String name) {
        if (name.startsWith(WebhookEndpoint.SECRET_PREFIX)) {
            return EndpointWire.SECRET;
        }
        return name.equals(AppStoresProvider.SECRET) ? StoreWire.SECRET : TOSS_SECRET;
    }

    TossWire wire() {
        return wire;
    }

    public void tell(Consumer<RunListener> news) {
        witnesses.forEach(news);
    }

    void committed(Invocation by, List<Write> writes) {
        if (by.isOfAnOldCloud()) {
            return;
        }
        List<Change> changes = new ArrayList<>(writes.size());
        for (Write write : writes) {
            if (write instanceof Write.Put put) {
                changes.add(tables.put(by.lambda().service(), put.row()));
            } else if (write instanceof Write.Delete) {
                tables.remove(by.lambda().service(), write.key());
            }
        }
        changes.addAll(newsIn(by.lambda().service(), changes));
        tell(witness -> witness.committed(by, changes));
    }

    /** Witnesses see every event as an outbox row of its commit, also one that no table holds. */
    private List<Change> newsIn(String service, List<Change> changes) {
        return changes.stream()
                .map(change -> change.after().row())
                .filter(row -> row.newsAt() != null)
                .map(row -> new Change(
                        null, new StoredRow(service, cloud.news(service).outboxRowOf(row))))
                .toList();
    }

    /** Others may run before the call meets its fate. */
    Fate fateOf(Invocation by, PortCall call) {
        // Sweeps make dozens of queries that find nothing, and no race turns on those.
        if (call != PortCall.QUERY || interleaving.chance(0.05)) {
            mayHandOver();
        }
        for (OnCall fault : onCall) {
            Fate fate = fault.fateOf(by, call);
            if (fate != null) {
                return fate;
            }
        }
        return Fate.NONE;
    }

    void mayHandOver() {
        if (interleaving.chance(handOverChance)) {
            scheduler.sleep(interleaving.upTo(Duration.ofMillis(400)));
        }
    }
}
