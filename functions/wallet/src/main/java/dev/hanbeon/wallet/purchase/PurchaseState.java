package dev.hanbeon.wallet.purchase;

public enum PurchaseState {
    /** The store has not answered yet. */
    UNVERIFIED,
    /** The member has not paid yet. */
    PENDING,
    /** Paid, and waiting for the first member who presents it. */
    OWNERLESS,
    /** Paid, and waiting for the shop to say what the product is worth. */
    UNKNOWN_PRODUCT,
    /** Its points are in the wallet, less the share of any partial refund. */
    GRANTED,
    /** Refunded in full, before or after its grant. */
    REFUNDED,
    CANCELLED,
    SANDBOX_REFUSED,
    /** Presented while the store was unreachable, and then denied by it. */
    INVALID
}
