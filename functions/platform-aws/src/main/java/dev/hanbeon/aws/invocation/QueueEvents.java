package dev.hanbeon.aws.invocation;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.platform.ports.DeadMessage;
import dev.hanbeon.platform.ports.Queue;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** SQS batches. The mapping must have ReportBatchItemFailures on, or Lambda deletes the failures too. */
final class QueueEvents {
    private QueueEvents() {}

    static List<Queue.Message> messagesOf(JsonNode event) {
        return event.path("Records")
                .valueStream()
                .map(delivery -> new Queue.Message(
                        delivery.required("messageId").asText(),
                        delivery.required("receiptHandle").asText(),
                        delivery.required("body").asText(),
                        delivery.at("/attributes/ApproximateReceiveCount").asInt(1)))
                .toList();
    }

    static JsonNode replyOf(List<String> keptIds) {
        ObjectNode reply = Json.object();
        ArrayNode failures = reply.putArray("batchItemFailures");
        keptIds.forEach(id -> failures.addObject().put("itemIdentifier", id));
        return reply;
    }

    static List<DeadMessage> deadMessagesOf(JsonNode event) {
        return event.path("Records")
                .valueStream()
                .map(delivery -> new DeadMessage(
                        delivery.required("messageId").asText(),
                        delivery.path("eventSourceARN").asText(),
                        delivery.required("body").asText(),
                        textsOf(delivery.path("messageAttributes"), "/stringValue"),
                        textsOf(delivery.path("attributes"), "")))
                .toList();
    }

    private static Map<String, String> textsOf(JsonNode attributes, String pointer) {
        Map<String, String> texts = new TreeMap<>();
        attributes.forEachEntry(
                (name, value) -> texts.put(name, value.at(pointer).asText("")));
        return texts;
    }
}
