package dev.hanbeon.ops.ledger;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Why a message became a dead letter, once.
 *
 * @param error the exception, or EventBridge's code and message
 * @param at when the ledger learned of it
 */
public record LetterFailure(
        Cause cause, @Nullable Integer attempts, @Nullable String error, Instant at) {
    public enum Cause {
        MALFORMED,
        HANDLER_FAILED,
        /** SQS moved it, which is how crashes and timeouts end. */
        RECEIVED_TOO_OFTEN,
        /** EventBridge ran out of retries. */
        DELIVERY_FAILED,
        /** EventBridge did not retry. A replay would go round the broken rule and hide it from everyone. */
        DELIVERY_REFUSED,
        UNKNOWN;

        boolean mayPass() {
            return this == HANDLER_FAILED || this == RECEIVED_TOO_OFTEN || this == DELIVERY_FAILED;
        }
    }
}
