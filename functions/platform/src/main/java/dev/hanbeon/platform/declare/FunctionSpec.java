package dev.hanbeon.platform.declare;

import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.EventType;
import dev.hanbeon.platform.due.DueTask;
import dev.hanbeon.platform.due.Gauge;
import dev.hanbeon.platform.http.Route;
import dev.hanbeon.platform.events.Relay;
import dev.hanbeon.platform.ports.DeadMessage;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.settings.Settings;
import dev.hanbeon.platform.upgrade.Upgrade;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * One Lambda function. CDK, the local stack and the fault simulator are all wired from these.
 *
 * @param name unique in its service
 * @param checkoutPath whether a buyer waits for it, which makes it worth SnapStart
 */
public record FunctionSpec(String name, Trigger trigger, Set<Port> ports, Duration timeout, boolean checkoutPath) {
    private static final Duration SHORT = Duration.ofSeconds(15);
    private static final Duration HTTP_WITH_PROVIDER = Duration.ofSeconds(28);
    private static final Duration SWEEP = Duration.ofSeconds(50);
    private static final int BATCH = 10;

    public FunctionSpec {
        ports = Collections.unmodifiableSet(EnumSet.copyOf(ports));
    }

    public static FunctionSpec http(String name, List<Route> routes) {
        return new FunctionSpec(name, new Trigger.Http(routes), EnumSet.of(Port.TABLE), SHORT, false);
    }

    /** A consumer named after its event, such as {@code on-order-created}. */
    public static <E extends Event> FunctionSpec onEvent(Class<E> event, BiConsumer<Ports, E> handler) {
        return consumer(new Trigger.OnEvent<>(
                EventType.of(event), BATCH, false, (ports, one) -> handler.accept(ports, one.get(0))));
    }

    /** A consumer that decides a batch at once. If it throws, it is given the same events again, one at a time. */
    public static <E extends Event> FunctionSpec onEvents(Class<E> event, BiConsumer<Ports, List<E>> handler) {
        return consumer(new Trigger.OnEvent<>(EventType.of(event), BATCH, true, handler));
    }

    /** For {@code order.created}, {@code on-order-created}. */
    public static String consumerName(String eventType) {
        return "on-" + eventType.replace('.', '-');
    }

    public static FunctionSpec relay() {
        return new FunctionSpec(
                "relay", new Trigger.TableStream(Relay::onInserted), EnumSet.of(Port.TABLE, Port.BUS), SHORT, true);
    }

    /** The sweep of a service that publishes: it sends what the relay left, then runs the timers. */
    public static FunctionSpec sweep(List<DueTask> tasks, List<Gauge> gauges) {
        return new FunctionSpec(
                "sweep", new Trigger.Schedule(tasks, gauges, true), EnumSet.of(Port.TABLE, Port.BUS), SWEEP, false);
    }

    /** A sweep of its own, for work that must not hold up the service's other timers. */
    public static FunctionSpec schedule(String name, List<DueTask> tasks) {
        return schedule(name, tasks, List.of());
    }

    /** A sweep with no outbox to send. */
    public static FunctionSpec schedule(String name, List<DueTask> tasks, List<Gauge> gauges) {
        return new FunctionSpec(name, new Trigger.Schedule(tasks, gauges, false), EnumSet.of(Port.TABLE), SWEEP, false);
    }

    /** The reader of every dead-letter queue. It can send to no queue, so it cannot be part of a loop. */
    public static FunctionSpec drain(BiConsumer<Ports, DeadMessage> handler) {
        return new FunctionSpec("drain", new Trigger.DeadLetters(BATCH, handler), EnumSet.of(Port.TABLE), SHORT, false);
    }

    /** Grants sending to every consumer's queue. */
    public FunctionSpec redriving() {
        Set<Port> more = EnumSet.of(Port.REDRIVE);
        more.addAll(ports);
        return new FunctionSpec(name, trigger, more, timeout, checkoutPath);
    }

    /** A schedule that finds its own work, and stops in time by its deadline. */
    public static FunctionSpec chore(String name, Consumer<Ports> chore) {
        return new FunctionSpec(
                name, new Trigger.Schedule(List.of(), List.of(), false, chore), EnumSet.of(Port.TABLE), SWEEP, false);
    }

    /** Lets a schedule run these in the time that its own work leaves, and grants the scan that they need. */
    public FunctionSpec upgrading(Upgrade... upgrades) {
        if (!(trigger instanceof Trigger.Schedule plan)) {
            throw new IllegalArgumentException(name + " is not a schedule, so it cannot run an upgrade");
        }
        Consumer<Ports> chore = plan.chore();
        for (Upgrade upgrade : upgrades) {
            chore = chore.andThen(upgrade::advance);
        }
        Set<Port> more = EnumSet.of(Port.SCAN);
        more.addAll(ports);
        return new FunctionSpec(
                name,
                new Trigger.Schedule(plan.tasks(), plan.gauges(), plan.sendsOutbox(), chore),
                more,
                timeout,
                checkoutPath);
    }

    /** For a function that claims no ledger row, and so may outlast a lease. */
    public FunctionSpec withTimeout(Duration longer) {
        return new FunctionSpec(name, trigger, ports, longer, checkoutPath);
    }

    public FunctionSpec onCheckoutPath() {
        return new FunctionSpec(name, trigger, ports, timeout, true);
    }

    /** Grants Toss, with the longer timeout that it needs. A consumer then takes one message at a time. */
    public FunctionSpec callingToss() {
        return calling(Port.TOSS);
    }

    /** Like {@link #callingToss}, for Google Play and the App Store. */
    public FunctionSpec callingStores() {
        return calling(Port.STORES);
    }

    private FunctionSpec calling(Port provider) {
        Set<Port> more = EnumSet.of(provider);
        more.addAll(ports);
        if (trigger instanceof Trigger.OnEvent<?> consumer) {
            return new FunctionSpec(name, oneAtATime(consumer), more, Settings.PROVIDER_FUNCTION_TIMEOUT, checkoutPath);
        }
        return new FunctionSpec(
                name, trigger, more, trigger instanceof Trigger.Http ? HTTP_WITH_PROVIDER : timeout, checkoutPath);
    }

    private static <E extends Event> Trigger oneAtATime(Trigger.OnEvent<E> consumer) {
        return new Trigger.OnEvent<>(consumer.type(), 1, false, consumer.handler());
    }

    private static FunctionSpec consumer(Trigger.OnEvent<?> trigger) {
        String name = consumerName(trigger.type().name());
        return new FunctionSpec(name, trigger, EnumSet.of(Port.TABLE, Port.QUEUE), SHORT, false);
    }
}
