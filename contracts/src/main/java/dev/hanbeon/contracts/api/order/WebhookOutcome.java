package dev.hanbeon.contracts.api.order;

/** How one try of a delivery ended. */
public enum WebhookOutcome {
    /** A 2xx. */
    ACCEPTED,
    /** Any other status, a redirect included. */
    REFUSED,
    TIMED_OUT,
    /** The connection could not be made, or broke. */
    NO_REPLY,
    /** The secret is missing or malformed, so nothing was sent. */
    NO_SECRET,
    /** The call is under way, or its sender died. */
    UNKNOWN,
    UNRECOGNIZED
}
