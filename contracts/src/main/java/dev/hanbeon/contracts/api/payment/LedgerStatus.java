package dev.hanbeon.contracts.api.payment;

public enum LedgerStatus {
    REQUESTED,
    CLAIMED,
    UNRESOLVED,
    SUCCEEDED,
    FAILED,
    WITHDRAWN,
    UNRECOGNIZED
}
