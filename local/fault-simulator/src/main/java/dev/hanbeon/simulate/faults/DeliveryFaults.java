package dev.hanbeon.simulate.faults;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.simulate.engine.Dice;
import dev.hanbeon.simulate.engine.Hooks;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Faults of queues, streams and schedules. */
public final class DeliveryFaults {
    public static final List<Fault> ALL = List.of(
            delayed("message delayed", 0.3, hooks -> hooks.messages, Duration.ofMinutes(20)),
            delayed("message reordered", 0.8, hooks -> hooks.messages, Duration.ofSeconds(3)),
            repeated("message repeated", 0.3, hooks -> hooks.messages, Duration.ofMinutes(20)),
            lost("message lost", 0.25, hooks -> hooks.messages),
            lost("stream record lost", 0.3, hooks -> hooks.streamRecords),
            repeated("stream record repeated", 0.2, hooks -> hooks.streamRecords, Duration.ofSeconds(90)),
            lost("schedule skipped", 0.6, hooks -> hooks.firings),
            repeated("schedules overlap", 0.8, hooks -> hooks.firings, Duration.ofSeconds(1)),
            new Fault("bus refuses an entry", 0.2, 0.4, DeliveryFaults::refuseEntries));

    private DeliveryFaults() {}

    private static Fault lost(String name, double maxRate, Function<Hooks, List<Hooks.OnDelivery>> where) {
        return fault(name, maxRate, where, (dice, planned) -> List.of());
    }

    private static Fault delayed(
            String name, double maxRate, Function<Hooks, List<Hooks.OnDelivery>> where, Duration longest) {
        return fault(
                name,
                maxRate,
                where,
                (dice, planned) -> planned.stream()
                        .map(delay -> delay.plus(dice.upTo(longest)))
                        .toList());
    }

    private static Fault repeated(
            String name, double maxRate, Function<Hooks, List<Hooks.OnDelivery>> where, Duration longest) {
        return fault(
                name,
                maxRate,
                where,
                (dice, planned) -> Stream.concat(planned.stream(), Stream.of(dice.upTo(longest)))
                        .toList());
    }

    private static Fault fault(
            String name,
            double maxRate,
            Function<Hooks, List<Hooks.OnDelivery>> where,
            BiFunction<Dice, List<Duration>, List<Duration>> change) {
        return new Fault(
                name,
                0.3,
                maxRate,
                fault -> where.apply(fault.world().hooks())
                        .add((to, planned) -> fault.strikes(to) ? change.apply(fault.dice(), planned) : planned));
    }

    private static void refuseEntries(Injector fault) {
        fault.world()
                .hooks()
                .belowFaults
                .add((invocation, ports) -> ports.withBus(entries -> {
                    Map<Boolean, List<Bus.Entry>> refused = entries.stream()
                            .collect(Collectors.partitioningBy(entry -> fault.strikes(entry.detailType())));
                    ports.bus().publish(requireNonNull(refused.get(false)));
                    return requireNonNull(refused.get(true));
                }));
    }
}
