package dev.hanbeon.payment.toss;

import java.util.Set;

/** What an error from Toss says about the money. A code that is not listed says nothing. */
public enum ErrorClass {
    /** A definite no from the card, the bank or Toss. */
    DECLINED,
    /** Our request, key or contract is wrong, and this call did nothing. */
    MISCONFIGURED,
    /** The first call under this idempotency key is still running. */
    STILL_RUNNING,
    /** Nothing was done; a later call may work. */
    RETRY_LATER,
    /** A lookup found nothing, for now. */
    ABSENT,
    /** Only a lookup can tell. */
    UNKNOWN;

    enum Call {
        CONFIRM,
        CANCEL,
        LOOKUP
    }

    private static final String INSTALLMENT_TOO_SMALL = "NOT_SUPPORTED_MONTHLY_INSTALLMENT_PLAN_BELOW_AMOUNT";

    private static final Set<String> BAD_REQUESTS = Set.of("INVALID_REQUEST", "FORBIDDEN_REQUEST", "NOT_FOUND_PAYMENT");

    private static final Set<String> CONFIRM_SET_UP = Set.of(
            "INVALID_API_KEY",
            "BELOW_MINIMUM_AMOUNT",
            "NOT_FOUND_TERMINAL_ID",
            "INVALID_AUTHORIZE_AUTH",
            "INVALID_UNREGISTERED_SUBMALL",
            "NOT_REGISTERED_BUSINESS");

    private static final Set<String> CONFIRM_DECLINES = Set.of(
            "INVALID_REJECT_CARD",
            "INVALID_STOPPED_CARD",
            "INVALID_CARD_EXPIRATION",
            "INVALID_CARD_NUMBER",
            "INVALID_CARD_LOST_OR_STOLEN",
            "INVALID_CARD_INSTALLMENT_PLAN",
            "INVALID_ACCOUNT_INFO_RE_REGISTER",
            "NOT_ALLOWED_POINT_USE",
            "NOT_AVAILABLE_PAYMENT",
            "NOT_SUPPORTED_INSTALLMENT_PLAN_CARD_OR_MERCHANT",
            "NOT_SUPPORTED_MONTHLY_INSTALLMENT_PLAN",
            "RESTRICTED_TRANSFER_ACCOUNT",
            "EXCEED_MAX_AMOUNT",
            "EXCEED_MAX_PAYMENT_AMOUNT",
            "EXCEED_MAX_MONTHLY_PAYMENT_AMOUNT",
            "EXCEED_MAX_DAILY_PAYMENT_COUNT",
            "EXCEED_MAX_CARD_INSTALLMENT_PLAN",
            "EXCEED_MAX_ONE_DAY_WITHDRAW_AMOUNT",
            "EXCEED_MAX_ONE_TIME_WITHDRAW_AMOUNT",
            "REJECT_CARD_PAYMENT",
            "REJECT_CARD_COMPANY",
            "REJECT_ACCOUNT_PAYMENT",
            "REJECT_TOSSPAY_INVALID_ACCOUNT",
            "EXCEED_MAX_AUTH_COUNT",
            "EXCEED_MAX_ONE_DAY_AMOUNT",
            "NOT_AVAILABLE_BANK",
            "INVALID_PASSWORD",
            "FDS_ERROR",
            "NOT_FOUND_PAYMENT_SESSION");

    private static final Set<String> CANCEL_DECLINES = Set.of(
            "REFUND_REJECTED",
            "EXCEED_CANCEL_AMOUNT_DISCOUNT_AMOUNT",
            "INVALID_REFUND_AMOUNT",
            "NOT_ALLOWED_REFUND_BANK",
            "INVALID_BANK",
            "INVALID_REFUND_ACCOUNT_INFO",
            "INVALID_REFUND_ACCOUNT_NUMBER",
            "FORBIDDEN_BANK_REFUND_REQUEST",
            "NOT_CANCELABLE_PAYMENT",
            "NOT_CANCELABLE_PAYMENT_FOR_DORMANT_USER",
            "EXCEED_MAX_REFUND_DUE",
            "EXCEED_CANCEL_LIMIT",
            "NOT_ALLOWED_PARTIAL_REFUND",
            "NOT_ALLOWED_PARTIAL_REFUND_WAITING_DEPOSIT");

    public static boolean isConfirmDecline(String code) {
        return CONFIRM_DECLINES.contains(code);
    }

    /** What a buyer can cause, such as with a made-up key or amount, must not be able to page anyone. */
    static boolean buyerCanCause(Call call, String code) {
        return code.equals(INSTALLMENT_TOO_SMALL)
                || (call == Call.CONFIRM && (BAD_REQUESTS.contains(code) || code.equals("BELOW_MINIMUM_AMOUNT")));
    }

    static ErrorClass of(Call call, int status, String code) {
        if (status == 401 || (status == 403 && code.equals("INCORRECT_BASIC_AUTH_FORMAT"))) {
            return MISCONFIGURED;
        }
        if (status == 429) {
            return RETRY_LATER;
        }
        if (call == Call.LOOKUP) {
            if (status == 400 && code.equals(INSTALLMENT_TOO_SMALL)) {
                return MISCONFIGURED;
            }
            return status == 404 && (code.equals("NOT_FOUND_PAYMENT") || code.equals("NOT_FOUND"))
                    ? ABSENT
                    : RETRY_LATER;
        }
        if (status == 409) {
            return STILL_RUNNING;
        }
        if (status < 400 || status >= 500) {
            return UNKNOWN;
        }
        if (call == Call.CONFIRM ? CONFIRM_DECLINES.contains(code) : CANCEL_DECLINES.contains(code)) {
            return DECLINED;
        }
        if (BAD_REQUESTS.contains(code) || (call == Call.CONFIRM && CONFIRM_SET_UP.contains(code))) {
            return MISCONFIGURED;
        }
        return switch (code) {
            case "NOT_SUPPORTED_REFUND" -> MISCONFIGURED;
            case "NOT_AVAILABLE_BANK", "EXCEED_MAX_REFUND_AMOUNT" -> RETRY_LATER;
            default -> UNKNOWN;
        };
    }
}
