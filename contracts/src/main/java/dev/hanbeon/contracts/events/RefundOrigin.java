package dev.hanbeon.contracts.events;

/** Who first asked for a refund. */
public enum RefundOrigin {
    /** Order found a charge on a cancelled order. */
    ORDER,
    /** Inventory found a charge without a reservation. */
    INVENTORY,
    /** Payment heard that a charged order was cancelled. */
    PAYMENT,
    /** An operator asked for it through the API. */
    OPERATOR,
    /** It was made outside Hanbeon, in Toss's console. */
    CONSOLE,
    /** It returns a charge found on a failed attempt, and says nothing of the order's own charge. */
    ORPHAN,
    /** What a client reads for a value that is newer than it. No event or row holds it. */
    UNRECOGNIZED
}
