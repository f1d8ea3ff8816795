package dev.hanbeon.emulator;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.stack.cloud.Lambda;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;

/** Things that AWS does now and then. Each strikes every second call of its kinds that a function makes, on every try. */
enum Mishap {
    TRANSACTION_CONFLICT("TransactWriteItems", "PutItem") {
        @Override
        Wire.Answer strike(Wire.Try call) {
            if (call.operation().equals("PutItem")) {
                return Wire.Answer.error(400, DYNAMO + "TransactionConflictException");
            }
            Wire.Answer answer = Wire.Answer.error(400, DYNAMO + "TransactionCanceledException");
            ArrayNode reasons = ((ObjectNode) answer.body()).putArray("CancellationReasons");
            call.body()
                    .path("TransactItems")
                    .forEach(item ->
                            reasons.addObject().put("Code", reasons.size() == 1 ? "TransactionConflict" : "None"));
            return answer;
        }
    },
    THROTTLING("TransactWriteItems", "PutItem") {
        @Override
        Wire.Answer strike(Wire.Try call) {
            return Wire.Answer.error(400, DYNAMO + "ProvisionedThroughputExceededException");
        }
    },
    WRITE_APPLIED_AND_REPLY_LOST("TransactWriteItems", "PutItem") {
        @Override
        Wire.Answer strike(Wire.Try call) throws IOException {
            call.pass();
            throw new IOException("Connection reset");
        }
    },
    FAILED_ENTRY_IN_A_SUCCESSFUL_PUT_EVENTS("PutEvents") {
        @Override
        Wire.Answer strike(Wire.Try call) throws IOException {
            ObjectNode rest = call.body().deepCopy();
            rest.withArrayProperty("Entries").remove(0);
            ObjectNode reply = rest.path("Entries").isEmpty()
                    ? Json.object()
                    : (ObjectNode) call.pass(rest).body();
            reply.put("FailedEntryCount", 1)
                    .withArrayProperty("Entries")
                    .insertObject(0)
                    .put("ErrorCode", "InternalFailure");
            return new Wire.Answer(200, reply);
        }
    },
    UNPROCESSED_KEYS_IN_A_BATCH_READ("BatchGetItem") {
        @Override
        Wire.Answer strike(Wire.Try call) {
            return new Wire.Answer(
                    200, Json.object().set("UnprocessedKeys", call.body().path("RequestItems")));
        }
    };

    private static final String DYNAMO = "com.amazonaws.dynamodb.v20120810#";

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> operations;

    Mishap(String... operations) {
        this.operations = List.of(operations);
    }

    abstract Wire.Answer strike(Wire.Try call) throws IOException;

    /** @param struck gains each service whose call is struck */
    Wire.Meddler meddler(Set<String> struck) {
        Map<Lambda, AtomicInteger> calls = new ConcurrentHashMap<>();
        Map<String, Boolean> doomed = new ConcurrentHashMap<>();
        return call -> {
            if (operations.contains(call.operation())
                    && doomed.computeIfAbsent(
                            call.callId(),
                            id -> calls.computeIfAbsent(call.lambda(), lambda -> new AtomicInteger())
                                                    .getAndIncrement()
                                            % 2
                                    == 0)) {
                struck.add(call.lambda().service());
                return strike(call);
            }
            return call.pass();
        };
    }
}
