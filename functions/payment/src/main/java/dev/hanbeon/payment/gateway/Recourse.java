package dev.hanbeon.payment.gateway;

/** What asking again can bring after the gateway answered a refund with an error. */
public enum Recourse {
    /** The refund came too soon after another, and passes in a moment. */
    SOON,
    /** The cause lies with the gateway, a bank, a limit or our secret, and may pass. */
    LATER,
    /** The refund does not fit the payment, so only a different refund can pass. */
    IF_CHANGED,
    /** The error does not say. The same error twice is taken as final. */
    ONCE_MORE,
    NONE
}
