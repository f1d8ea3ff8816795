package dev.hanbeon.platform.rows;

import dev.hanbeon.contracts.events.Envelope;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.EventType;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Row;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Events wait as rows, written in the commit that caused them, until the bus has accepted them. The rows sit in a few
 * partitions of the table itself, oldest first, so a sweep finds them with no index to pay for or to lag.
 */
public final class Outbox {
    /** The {@code type} of an outbox row, which the stream's filter matches, and the kind of its metrics. */
    public static final String TYPE = "outbox";

    public static final int FORMAT = 1;
    /** Stored rows pin this: it may be raised, never lowered. */
    private static final int SHARDS = 8;

    private Outbox() {}

    public static Row rowOf(Event event, String id, Instant now) {
        EventType<?> type = EventType.of(event.getClass());
        Key key = new Key(partition(Math.floorMod(id.hashCode(), SHARDS)), Keys.stamp(now) + "#" + id);
        String body = Json.write(new Envelope<>(id, type.name(), type.schemaVersion(), now, event));
        return new Row(key, TYPE, FORMAT, 1, 0, null, null, null, body);
    }

    public static List<String> partitions() {
        return IntStream.range(0, SHARDS).mapToObj(Outbox::partition).toList();
    }

    private static String partition(int shard) {
        return TYPE + "#" + shard;
    }
}
