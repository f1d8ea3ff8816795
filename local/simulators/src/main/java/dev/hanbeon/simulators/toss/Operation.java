package dev.hanbeon.simulators.toss;

/** The API's calls. {@code LOOKUP} is both the one by payment key and the one by order id. */
public enum Operation {
    CONFIRM,
    CANCEL,
    LOOKUP,
    TRANSACTIONS,
    SETTLEMENTS,
    ISSUE_RECEIPT,
    CANCEL_RECEIPT,
    /** The list of a day's cash receipts. */
    RECEIPTS
}
