package dev.hanbeon.aws.invocation;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.aws.dynamo.Items;
import dev.hanbeon.platform.ports.Log;
import dev.hanbeon.platform.rows.Outbox;
import dev.hanbeon.platform.store.Row;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import software.amazon.awssdk.services.dynamodb.model.AttributeValue;

/** DynamoDB Streams batches. */
final class StreamEvents {
    private StreamEvents() {}

    /** Picks the inserted outbox rows itself, so that nothing but cost depends on the mapping's filter. */
    static List<Row> outboxRowsOf(JsonNode event, Log log) {
        List<Row> rows = new ArrayList<>();
        for (JsonNode change : event.path("Records")) {
            if (!change.path("eventName").asText().equals("INSERT")) {
                continue;
            }
            JsonNode image = change.at("/dynamodb/NewImage");
            if (!image.isObject()) {
                throw new IllegalArgumentException("The table's stream must carry new images");
            }
            if (image.path(Items.TYPE).path("S").asText().equals(Outbox.TYPE)) {
                try {
                    rows.add(Items.rowOf(itemOf(image)));
                } catch (IllegalStateException e) {
                    log.error("A stream record is not a whole row; the rest of its batch is sent", null, e);
                }
            }
        }
        return rows;
    }

    private static Map<String, AttributeValue> itemOf(JsonNode image) {
        Map<String, AttributeValue> item = new HashMap<>();
        image.properties()
                .forEach(field -> item.put(
                        field.getKey(),
                        AttributeValue.builder()
                                .s(field.getValue().path("S").textValue())
                                .n(field.getValue().path("N").textValue())
                                .build()));
        return item;
    }
}
