package dev.hanbeon.contracts.api.ops;

/**
 * The consumer gave up ({@code MALFORMED}, {@code HANDLER_FAILED}), SQS moved it ({@code RECEIVED_TOO_OFTEN}), or
 * EventBridge could not deliver it, after retries ({@code DELIVERY_FAILED}) or without any ({@code
 * DELIVERY_REFUSED}).
 */
public enum DeadLetterCause {
    MALFORMED,
    HANDLER_FAILED,
    RECEIVED_TOO_OFTEN,
    DELIVERY_FAILED,
    DELIVERY_REFUSED,
    UNKNOWN,
    UNRECOGNIZED
}
