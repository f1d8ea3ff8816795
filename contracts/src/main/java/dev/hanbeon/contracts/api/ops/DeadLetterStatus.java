package dev.hanbeon.contracts.api.ops;

/** {@code OPEN} waits for a person, and {@code SCHEDULED} for an automatic replay. */
public enum DeadLetterStatus {
    OPEN,
    SCHEDULED,
    REPLAYING,
    REPLAYED,
    DISCARDED,
    UNRECOGNIZED
}
