package dev.hanbeon.aws.events;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.hanbeon.platform.ports.Bus;
import dev.hanbeon.platform.ports.PortFailure;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.eventbridge.EventBridgeClient;
import software.amazon.awssdk.services.eventbridge.model.PutEventsRequestEntry;
import software.amazon.awssdk.services.eventbridge.model.PutEventsResultEntry;

/** An EventBridge bus, by its name or ARN. An entry counts as sent only when EventBridge has given it an id. */
public record EventBridgeBus(EventBridgeClient client, String bus) implements Bus {
    /** The lower of the two limits that AWS has published for one call, which emulators hold to as well. */
    static final int MAX_CALL_BYTES = 256_000;

    private static final int TIME_BYTES = 14;
    private static final Logger LOG = LoggerFactory.getLogger(EventBridgeBus.class);

    @Override
    public List<Entry> publish(List<Entry> entries) {
        if (entries.size() > MAX_ENTRIES) {
            throw new IllegalArgumentException("A call publishes at most " + MAX_ENTRIES + " entries");
        }
        List<Entry> refused = new ArrayList<>();
        List<Entry> batch = new ArrayList<>();
        int batchBytes = 0;
        for (Entry entry : entries) {
            int bytes = TIME_BYTES + (entry.source() + entry.detailType() + entry.detail()).getBytes(UTF_8).length;
            if (bytes > MAX_CALL_BYTES) {
                // Sent along, it would fail the whole call and hold up its neighbours for ever.
                LOG.error("A {} event of {} bytes is over the limit of {}", entry.detailType(), bytes, MAX_CALL_BYTES);
                refused.add(entry);
                continue;
            }
            if (batchBytes + bytes > MAX_CALL_BYTES) {
                refused.addAll(send(batch));
                batch.clear();
                batchBytes = 0;
            }
            batch.add(entry);
            batchBytes += bytes;
        }
        if (!batch.isEmpty()) {
            refused.addAll(send(batch));
        }
        return refused;
    }

    private List<Entry> send(List<Entry> batch) {
        List<PutEventsResultEntry> results;
        try {
            results = client.putEvents(put ->
                            put.entries(batch.stream().map(this::requestOf).toList()))
                    .entries();
        } catch (SdkException e) {
            throw new PortFailure("The bus " + bus + " did not take the events", e);
        }
        if (results.size() != batch.size()) {
            throw new PortFailure(
                    "The bus " + bus + " answered for " + results.size() + " of " + batch.size() + " events", null);
        }
        List<Entry> refused = new ArrayList<>();
        for (int i = 0; i < batch.size(); i++) {
            PutEventsResultEntry result = results.get(i);
            if (result.errorCode() != null || result.eventId() == null) {
                LOG.warn("The bus refused a {} event: {}", batch.get(i).detailType(), result.errorCode());
                refused.add(batch.get(i));
            }
        }
        return refused;
    }

    private PutEventsRequestEntry requestOf(Entry entry) {
        return PutEventsRequestEntry.builder()
                .eventBusName(bus)
                .source(entry.source())
                .detailType(entry.detailType())
                .time(entry.time())
                .detail(entry.detail())
                .build();
    }
}
