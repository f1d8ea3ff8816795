package dev.hanbeon.contracts.api.payment;

public enum LedgerStatus {
    REQUESTED,
    CLAIMED,
    UNRESOLVED,
    NEEDS_ACCOUNT,
    IN_TRANSIT,
    SUCCEEDED,
    FAILED,
    WITHDRAWN,
    UNRECOGNIZED
}
