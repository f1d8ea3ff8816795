package dev.hanbeon.simulate.plants;

import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.EventType;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.declare.Service;
import dev.hanbeon.platform.declare.Trigger;
import dev.hanbeon.platform.due.DueTask;
import dev.hanbeon.platform.events.EventCodec;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Route;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.ports.Transport;
import dev.hanbeon.platform.rows.Outbox;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.store.CommitResult;
import dev.hanbeon.platform.store.ForwardingStore;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Row;
import dev.hanbeon.platform.store.Slice;
import dev.hanbeon.platform.store.Store;
import dev.hanbeon.platform.store.Write;
import dev.hanbeon.simulate.engine.World;
import dev.hanbeon.wallet.purchase.Purchase;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways in which plants take hold of a service. */
final class Graft {
    private Graft() {}

    /** Wraps the ports of each invocation whose function's name, such as {@code payment/confirm}, matches. */
    static void ports(World world, String functions, UnaryOperator<Ports> wrapper) {
        Pattern names = Pattern.compile(functions);
        world.wrapAboveFaults((invocation, ports) ->
                names.matcher(invocation.lambda().name()).matches() ? wrapper.apply(ports) : ports);
    }

    static void stores(World world, String functions, Function<Ports, Store> wrapper) {
        ports(world, functions, ports -> ports.withStore(wrapper.apply(ports)));
    }

    /** Rewrites each record of this type that those functions read by its key. */
    static <T extends Stored> void reads(
            World world, String functions, RowType<T> type, BiFunction<Ports, T, T> rewrite) {
        ports(world, functions, ports -> onRead(ports, row -> edit(row, type, value -> rewrite.apply(ports, value))));
    }

    /** Rewrites each commit of those functions. */
    static void commits(World world, String functions, BiFunction<Ports, List<Write>, List<Write>> rewrite) {
        ports(world, functions, ports -> onCommit(ports, writes -> rewrite.apply(ports, writes)));
    }

    static Ports onRead(Ports ports, UnaryOperator<Row> rewrite) {
        return ports.withStore(new ForwardingStore(ports.store()) {
            @Override
            public Optional<Row> get(Key key) {
                return super.get(key).map(rewrite);
            }
        });
    }

    /** A commit that is rewritten to nothing succeeds. */
    static Ports onCommit(Ports ports, UnaryOperator<List<Write>> rewrite) {
        return ports.withStore(new ForwardingStore(ports.store()) {
            @Override
            public CommitResult commit(List<Write> writes) {
                List<Write> rewritten = rewrite.apply(writes);
                return rewritten.isEmpty() ? CommitResult.COMMITTED : super.commit(rewritten);
            }
        });
    }

    /** Keeps purchase rows under another key, wherever {@code suffix} gives the real key one, starting with a tilde. */
    static Ports purchasesApart(Ports ports, Function<Key, String> suffix) {
        Map<Key, Key> places = new HashMap<>();
        return ports.withStore(new ForwardingStore(ports.store()) {
            @Override
            public Optional<Row> get(Key key) {
                int mark = key.pk().indexOf('~');
                if (mark >= 0) {
                    // A sweep has met such a row by its timer, and will ask for it again by the real key.
                    places.put(new Key(key.pk().substring(0, mark), key.sk()), key);
                } else if (key.sk().equals(Purchase.KIND)) {
                    places.computeIfAbsent(key, real -> new Key(real.pk() + suffix.apply(real), real.sk()));
                }
                return super.get(places.getOrDefault(key, key));
            }

            /** An upgrade would write a moved row under its real key, which is not the planted defect. */
            @Override
            public Slice scan(String type, @Nullable Key after) {
                Slice found = super.scan(type, after);
                return new Slice(
                        found.rows().stream()
                                .filter(row -> !row.key().pk().contains("~"))
                                .toList(),
                        found.last());
            }

            @Override
            public CommitResult commit(List<Write> writes) {
                return super.commit(writes.stream()
                        .map(write ->
                                moved(write, places.getOrDefault(write.key(), write.key()), write.expectedVersion()))
                        .toList());
            }
        });
    }

    /** The same write, to this key and over this version. */
    static Write moved(Write write, Key key, long version) {
        if (!(write instanceof Write.Put put)) {
            return write instanceof Write.Delete ? new Write.Delete(key, version) : new Write.Check(key, version);
        }
        return new Write.Put(put.row().withKey(key).withVersion(version + 1), version);
    }

    /** The same write, over whatever the table holds now. */
    static Write unconditional(Write write, Store store) {
        return moved(
                write, write.key(), store.get(write.key()).map(Row::version).orElse(Write.ABSENT));
    }

    /** Wraps the ports of one route's handler, with its request in view. */
    static Service route(Service service, String routeKey, BiFunction<Ports, Request, Ports> wrapper) {
        UnaryOperator<Route> wrap = route -> !route.key().equals(routeKey)
                ? route
                : route.withHandler((ports, request) -> route.handler().apply(wrapper.apply(ports, request), request));
        return service.withFunctions(service.functions().stream()
                .map(spec -> spec.trigger() instanceof Trigger.Http http
                        ? spec.withTrigger(new Trigger.Http(
                                http.routes().stream().map(wrap).toList()))
                        : spec)
                .toList());
    }

    /** Wraps the ports of the handler that takes this kind of event one at a time, with its event in view. */
    static <E extends Event> Service consumer(Service service, Class<E> event, BiFunction<Ports, E, Ports> wrapper) {
        return service.withFunctions(service.functions().stream()
                .map(spec -> spec.trigger() instanceof Trigger.OnEvent<?> consumer
                                && consumer.type().equals(EventType.of(event))
                        ? spec.withTrigger(wrapped(consumer, (ports, one) -> wrapper.apply(ports, event.cast(one))))
                        : spec)
                .toList());
    }

    private static <E extends Event> Trigger wrapped(
            Trigger.OnEvent<E> consumer, BiFunction<Ports, Event, Ports> wrapper) {
        return new Trigger.OnEvent<>(
                consumer.type(),
                consumer.batchSize(),
                false,
                (ports, one) -> consumer.handler().accept(wrapper.apply(ports, one.get(0)), one),
                consumer.only());
    }

    /** Swaps the timers of one scheduled function. */
    static Service tasks(Service service, String function, UnaryOperator<List<DueTask>> swap) {
        return service.withFunctions(service.functions().stream()
                .map(spec -> (service.name() + "/" + spec.name()).equals(function)
                                && spec.trigger() instanceof Trigger.Schedule plan
                        ? spec.withTrigger(plan.withTasks(swap.apply(plan.tasks())))
                        : spec)
                .toList());
    }

    /** The first record of this type that a commit writes. */
    static <T extends Stored> Optional<T> written(List<Write> writes, RowType<T> type) {
        return writes.stream()
                .flatMap(write ->
                        write instanceof Write.Put put && put.row().type().equals(type.name())
                                ? Stream.of(type.decode(put.row()))
                                : Stream.empty())
                .findFirst();
    }

    /** The same, if the commit inserts it. */
    static <T extends Stored> Optional<T> inserted(List<Write> writes, RowType<T> type) {
        return written(writes, type)
                .filter(value -> writes.stream()
                        .anyMatch(write -> write.key().equals(value.key()) && write.expectedVersion() == Write.ABSENT));
    }

    /** The same commit, writing this in place of what it had for that row. */
    static List<Write> replacing(List<Write> writes, Stored value) {
        return writes.stream()
                .map(write -> write.key().equals(value.key())
                        ? new Write.Put(RowType.encode(value, write.expectedVersion() + 1), write.expectedVersion())
                        : write)
                .toList();
    }

    static <T extends Stored> Row edit(Row row, RowType<T> type, UnaryOperator<T> change) {
        return row.type().equals(type.name()) ? RowType.encode(change.apply(type.decode(row)), row.version()) : row;
    }

    static boolean emits(Write write, String eventType) {
        return write instanceof Write.Put put
                && put.row().type().equals(Outbox.TYPE)
                && EventCodec.entryOf(put.row()).detailType().equals(eventType);
    }

    static List<Write> without(List<Write> writes, String eventType) {
        return writes.stream().filter(write -> !emits(write, eventType)).toList();
    }

    static Optional<Transport.Reply> refusal(String code) {
        return Optional.of(new Transport.Reply(400, Json.write(Json.object().put("code", code))));
    }
}
