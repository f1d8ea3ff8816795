package dev.hanbeon.contracts.api.order;

public enum ErasureStatus {
    IN_PROGRESS,
    /** It has begun, and something that came under way meanwhile holds up the rest. */
    WAITING,
    DONE,
    /** Something was under way, and nothing was erased. */
    REFUSED,
    UNRECOGNIZED
}
