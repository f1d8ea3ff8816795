package dev.hanbeon.contracts.api.payment;

/** What a cash receipt is for. */
public enum CashReceiptType {
    /** A person's income deduction, 소득공제. */
    PERSONAL,
    /** A business's proof of spending, 지출증빙. */
    BUSINESS,
    UNRECOGNIZED
}
