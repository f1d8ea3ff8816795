package dev.hanbeon.platform.events;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.util.RawValue;
import dev.hanbeon.contracts.events.Envelope;
import dev.hanbeon.contracts.events.Event;
import dev.hanbeon.contracts.events.EventType;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.contracts.json.MalformedJson;
import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.rows.Outbox;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.platform.store.Row;
import java.time.temporal.ChronoUnit;
import java.util.regex.Pattern;

/** Reads events out of their wrappers. Anything unreadable throws {@link MalformedJson}; extra fields are ignored. */
public final class EventCodec {
    private static final Pattern ORDER_ID = Pattern.compile("[A-Za-z0-9_-]{1,40}");

    private EventCodec() {}

    /** Reads a queue message, which is an EventBridge event around an envelope. */
    public static <E extends Event> E fromMessage(String body, EventType<E> type) {
        return fromEnvelope(Json.tree(body).path("detail"), type);
    }

    public static <E extends Event> E fromEnvelope(JsonNode envelope, EventType<E> type) {
        if (!envelope.path("type").asText().equals(type.name())) {
            throw new MalformedJson("the event is not a " + type.name(), null);
        }
        if (envelope.path("schemaVersion").asInt() < 1
                || envelope.path("schemaVersion").asInt() > type.schemaVersion()) {
            throw new MalformedJson(
                    "this release reads " + type.name() + " up to schemaVersion " + type.schemaVersion(), null);
        }
        String subject = envelope.path("data").path(type.subjectField()).asText("");
        if (type.isOfSku() ? subject.isEmpty() : !ORDER_ID.matcher(subject).matches()) {
            throw new MalformedJson("the event has no valid " + type.subjectField(), null);
        }
        return Json.read(envelope.path("data"), type.record());
    }

    /** Reads an outbox row. It throws for one that is not a whole event, which must never be published. */
    public static Bus.Entry entryOf(Row row) {
        if (row.format() > Outbox.FORMAT) {
            throw new MalformedJson("this release reads outbox rows up to format " + Outbox.FORMAT, null);
        }
        JsonNode envelope = Json.tree(row.body());
        EventType<?> type = EventType.named(Json.read(envelope, Envelope.class).type())
                .orElseThrow(() -> new MalformedJson("the event type is unknown", null));
        fromEnvelope(envelope, type);
        return new Bus.Entry(type.source(), type.name(), Keys.timeOf(row.key().sk()), row.body());
    }

    /** What EventBridge puts on a queue for this entry. For buses that stand in for it. */
    public static String toMessage(Bus.Entry entry, String deliveryId) {
        ObjectNode message = Json.object()
                .put("version", "0")
                .put("id", deliveryId)
                .put("detail-type", entry.detailType())
                .put("source", entry.source())
                .put("time", entry.time().truncatedTo(ChronoUnit.SECONDS).toString());
        message.putRawValue("detail", new RawValue(entry.detail()));
        return Json.write(message);
    }
}
