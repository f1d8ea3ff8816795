package dev.hanbeon.ops;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.ops.ledger.Letter;
import dev.hanbeon.platform.declare.FunctionSpec;
import dev.hanbeon.platform.ports.DeadMessage;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.platform.run.Invoke;
import dev.hanbeon.testkit.Caller;
import dev.hanbeon.testkit.RecordingRedrive;
import dev.hanbeon.testkit.Reply;
import dev.hanbeon.testkit.ServiceHarness;
import java.util.List;
import java.util.Map;

/** The service alone, with dead letters as AWS writes them. */
final class Desk {
    static final String CONSUMER = "payment/on-order-payable";
    static final String OTHER_CONSUMER = "inventory/on-order-created";
    static final String ARN = "arn:aws:sqs:ap-northeast-2:000000000000:hanbeon-dev-";
    static final String QUEUE_ARN = ARN + "payment-on-order-payable";
    static final String QUEUE_URL =
            "https://sqs.ap-northeast-2.amazonaws.com/000000000000/hanbeon-dev-payment-on-order-payable";
    static final String LETTERS = "/admin/dead-letters";
    static final String WHO = "{\"actor\":\"on-call\",\"reason\":\"배포 후 재처리\"}";

    final ServiceHarness ops = new ServiceHarness(OpsService.DECLARATION);
    final Caller operator = ops.operator();
    private int messages;

    Desk() {
        ops.redrive().deploy(CONSUMER, OTHER_CONSUMER);
    }

    static String event(String orderId) {
        return "{ \"detail-type\": \"order.payable\",\n \"detail\": {\"data\": {\"orderId\": \"" + orderId
                + "\", \"name\": \"녹차 🍵\"}}}";
    }

    DeadMessage message(String body, Map<String, String> attributes, Map<String, String> system) {
        return new DeadMessage("m" + ++messages, ARN + "payment-dead-letters", body, attributes, system);
    }

    DeadMessage givenUp(String body, boolean malformed) {
        return message(
                body,
                Map.of(
                        "sourceQueue",
                        QUEUE_URL,
                        "consumer",
                        "on-order-payable",
                        "attempts",
                        "4",
                        "malformed",
                        "" + malformed,
                        "exception",
                        "Boom"),
                Map.of("ApproximateReceiveCount", "1"));
    }

    /** Returns the ids that stay on the queue. */
    List<String> drain(DeadMessage... batch) {
        FunctionSpec drain = OpsService.DECLARATION.function("drain");
        return Invoke.deadLetters(drain, ops.ports(drain), List.of(batch));
    }

    /** Drains a message that is new to the ledger, and returns its letter's id. */
    String add(DeadMessage message) {
        List<String> before = ops.all(Letter.TYPE).stream().map(Letter::id).toList();
        assertThat(drain(message)).isEmpty();
        return ops.all(Letter.TYPE).stream()
                .map(Letter::id)
                .filter(id -> !before.contains(id))
                .findAny()
                .orElseThrow();
    }

    Reply show(String id) {
        return operator.get(LETTERS + "/" + id).expect(200);
    }

    String status(String id) {
        return show(id).text("status");
    }

    Reply act(String id, String action) {
        return operator.post(LETTERS + "/" + id + "/" + action, WHO);
    }

    List<RecordingRedrive.Sent> sent() {
        return ops.redrive().sent();
    }

    void queuesAreDown(boolean down) {
        ops.redrive().beforeSend(() -> {
            if (down) {
                throw new PortFailure("down", null);
            }
        });
    }
}
