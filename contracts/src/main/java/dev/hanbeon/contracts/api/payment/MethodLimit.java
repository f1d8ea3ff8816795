package dev.hanbeon.contracts.api.payment;

/** Why a payment's method cannot make a refund. */
public enum MethodLimit {
    /** It goes back whole or not at all, as a gift certificate does. */
    WHOLE_ONLY,
    /** No part of it goes back between the shipment and the buyer's confirmation of the purchase. */
    ESCROW,
    /** The method's time for refunds is over, as a phone payment's is when its month ends. */
    DEADLINE_PASSED,
    /** The part does not fit the instant discount that the card or the bank gave. */
    DISCOUNT,
    UNRECOGNIZED
}
