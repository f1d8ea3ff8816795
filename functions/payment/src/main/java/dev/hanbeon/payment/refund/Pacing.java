package dev.hanbeon.payment.refund;

import dev.hanbeon.payment.gateway.GatewayClient;
import dev.hanbeon.platform.ports.Ports;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** A worker's pauses between its calls. They are short, so it sleeps through them instead of waiting for a sweep. */
record Pacing(Ports ports, GatewayClient client) {
    /** Toss runs one refund of a payment in a second. The rest is for the clocks of two workers. */
    private static final Duration GAP = Duration.ofMillis(1_100);

    private static final int MAX_TRIES_AFTER_REFUSALS = 4;

    void keepDistance(Claim claim) {
        Instant last = claim.lastRefundAt();
        if (last != null && ports.now().isBefore(last.plus(GAP))) {
            ports.sleeper().sleep(Collections.min(List.of(GAP, Duration.between(ports.now(), last.plus(GAP)))));
        }
    }

    /** Pauses before try number {@code nextTry}, from 2. Returns false if this invocation is to make no such try. */
    boolean pauseBefore(int nextTry, Refund.Calls calls) {
        if (!calls.keyAnswered()) {
            return client.backOff(nextTry);
        }
        RefundRefusal refusal = calls.refusal();
        if (refusal == null || nextTry > MAX_TRIES_AFTER_REFUSALS || !client.hasTime()) {
            return false;
        }
        return switch (refusal.recourse()) {
            case SOON -> {
                ports.sleeper().sleep(GAP.multipliedBy(nextTry - 1L));
                yield true;
            }
            case IF_CHANGED -> true;
            case LATER, ONCE_MORE, NONE -> false;
        };
    }
}
