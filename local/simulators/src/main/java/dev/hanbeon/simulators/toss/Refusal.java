package dev.hanbeon.simulators.toss;

import dev.hanbeon.simulators.http.Outcome;

/** Toss says no, and nothing has changed. Over the API this becomes an error reply. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String code;
    private final String reason;

    Refusal(String code, String reason) {
        super(code + ": " + reason, null, false, false);
        this.code = code;
        this.reason = reason;
    }

    static Refusal invalid(String reason) {
        return new Refusal("INVALID_REQUEST", reason);
    }

    public String code() {
        return code;
    }

    Outcome outcome() {
        return answer().outcome().get();
    }

    Answer answer() {
        return Answer.error(statusOf(code), code, reason);
    }

    private static int statusOf(String code) {
        return switch (code) {
            case "UNAUTHORIZED_KEY" -> 401;
            case "INCORRECT_BASIC_AUTH_FORMAT",
                    "FORBIDDEN_REQUEST",
                    "REJECT_CARD_PAYMENT",
                    "REJECT_CARD_COMPANY",
                    "REJECT_ACCOUNT_PAYMENT",
                    "REJECT_TOSSPAY_INVALID_ACCOUNT",
                    "EXCEED_MAX_AUTH_COUNT",
                    "EXCEED_MAX_ONE_DAY_AMOUNT",
                    "NOT_AVAILABLE_BANK",
                    "INVALID_PASSWORD",
                    "FDS_ERROR",
                    "NOT_CANCELABLE_AMOUNT",
                    "FORBIDDEN_CONSECUTIVE_REQUEST",
                    "NOT_CANCELABLE_PAYMENT",
                    "NOT_CANCELABLE_PAYMENT_FOR_DORMANT_USER",
                    "EXCEED_MAX_REFUND_DUE",
                    "EXCEED_CANCEL_LIMIT",
                    "NOT_ALLOWED_PARTIAL_REFUND",
                    "NOT_ALLOWED_PARTIAL_REFUND_WAITING_DEPOSIT" -> 403;
            case "NOT_FOUND", "NOT_FOUND_PAYMENT", "NOT_FOUND_PAYMENT_SESSION" -> 404;
            case "IDEMPOTENT_REQUEST_PROCESSING" -> 409;
            case "FAILED_INTERNAL_SYSTEM_PROCESSING",
                    "FAILED_PAYMENT_INTERNAL_SYSTEM_PROCESSING",
                    "UNKNOWN_PAYMENT_ERROR",
                    "FAILED_REFUND_PROCESS",
                    "FAILED_METHOD_HANDLING_CANCEL",
                    "FAILED_PARTIAL_REFUND",
                    "FAILED_CLOSED_ACCOUNT_REFUND",
                    "COMMON_ERROR" -> 500;
            default -> 400;
        };
    }
}
