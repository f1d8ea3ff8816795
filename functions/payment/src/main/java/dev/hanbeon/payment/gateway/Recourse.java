package dev.hanbeon.payment.gateway;

import dev.hanbeon.payment.toss.ErrorClass;

/** What asking again can bring after Toss refused a cancel. {@link ErrorClass} says what became of the money. */
public enum Recourse {
    /** The cancel came too soon after another, and passes in a moment. */
    SOON,
    /** The cause lies with Toss, a bank, a limit or our key, and may pass. */
    LATER,
    /** The cancel does not fit the payment, so only a different cancel can pass. */
    IF_CHANGED,
    /** The code does not say. The same refusal twice is taken as final. */
    ONCE_MORE,
    NONE;

    public static Recourse of(GatewayAnswer.Refused refused) {
        return switch (refused.code()) {
            case "FORBIDDEN_CONSECUTIVE_REQUEST" -> SOON;
            case "ALREADY_CANCELED_PAYMENT",
                    "ALREADY_REFUND_PAYMENT",
                    "NOT_MATCHES_REFUNDABLE_AMOUNT",
                    "NOT_CANCELABLE_AMOUNT",
                    "FAILED_CLOSED_ACCOUNT_REFUND",
                    "NOT_SUPPORTED_REFUND" -> IF_CHANGED;
            case "PROVIDER_ERROR", "ALREADY_REFUNDING_PAYMENT", "INCORRECT_BASIC_AUTH_FORMAT" -> LATER;
            default -> ofClass(refused);
        };
    }

    private static Recourse ofClass(GatewayAnswer.Refused refused) {
        return switch (refused.errorClass()) {
            case DECLINED -> NONE;
            case STILL_RUNNING, RETRY_LATER, ABSENT -> LATER;
            case MISCONFIGURED, UNKNOWN -> refused.status() == 401 || refused.status() >= 500 ? LATER : ONCE_MORE;
        };
    }
}
