package dev.hanbeon.payment.gateway;

/** How a payment stands at the gateway. In the first two states it is pending there. */
public enum ChargeState {
    AWAITING_CONFIRM,
    AWAITING_DEPOSIT,
    CHARGED,
    PARTLY_REFUNDED,
    /** Refunded whole, or voided before any money moved. */
    REVERSED,
    /** Declined or expired. */
    FAILED,
    /** A status that we do not know, and that says nothing of the money. */
    UNKNOWN;

    /** Whether the state alone shows that no money has moved. */
    public boolean isUnpaid() {
        return this == AWAITING_CONFIRM || this == AWAITING_DEPOSIT || this == FAILED;
    }
}
