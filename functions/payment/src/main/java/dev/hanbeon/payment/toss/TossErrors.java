package dev.hanbeon.payment.toss;

import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayAnswer.Reason;
import dev.hanbeon.payment.gateway.GatewayAnswer.Recourse;
import dev.hanbeon.payment.gateway.GatewayAnswer.Refused;
import java.util.Set;

/** What an error from Toss says about the money. A code that is not listed says nothing. */
final class TossErrors {
    enum Call {
        CONFIRM,
        CANCEL,
        LOOKUP
    }

    static final String WHOLE_ONLY = "NOT_ALLOWED_PARTIAL_REFUND";

    static final Set<String> OF_THE_ACCOUNT = Set.of(
            "INVALID_BANK",
            "INVALID_REFUND_ACCOUNT_INFO",
            "INVALID_REFUND_ACCOUNT_NUMBER",
            "FORBIDDEN_BANK_REFUND_REQUEST",
            "NOT_ALLOWED_REFUND_BANK",
            "FAILED_CLOSED_ACCOUNT_REFUND");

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
            WHOLE_ONLY,
            "NOT_ALLOWED_PARTIAL_REFUND_WAITING_DEPOSIT");

    private TossErrors() {}

    static boolean isConfirmDecline(String code) {
        return CONFIRM_DECLINES.contains(code);
    }

    /** What a buyer can cause, such as with a made-up key or amount, must not be able to page anyone. */
    static boolean callsForAlarm(Call call, Refused refused) {
        String code = refused.code();
        boolean buyerCanCause = code.equals(INSTALLMENT_TOO_SMALL)
                || (call == Call.CONFIRM && (BAD_REQUESTS.contains(code) || code.equals("BELOW_MINIMUM_AMOUNT")));
        return !buyerCanCause && (refused.reason() == Reason.MISCONFIGURED || refused.reason() == Reason.NO_SUCH_KEY);
    }

    static GatewayAnswer read(Call call, int status, String code) {
        if (status == 401 || (status == 403 && code.equals("INCORRECT_BASIC_AUTH_FORMAT"))) {
            return misconfigured(status, code);
        }
        if (status == 429) {
            return busy(code);
        }
        return call == Call.LOOKUP ? ofLookup(status, code) : ofConfirmOrCancel(call, status, code);
    }

    private static GatewayAnswer ofLookup(int status, String code) {
        if (status == 400 && code.equals(INSTALLMENT_TOO_SMALL)) {
            return misconfigured(status, code);
        }
        return status == 404 && (code.equals("NOT_FOUND_PAYMENT") || code.equals("NOT_FOUND"))
                ? new GatewayAnswer.Absent(code)
                : busy(code);
    }

    private static GatewayAnswer ofConfirmOrCancel(Call call, int status, String code) {
        if (status == 409) {
            return new GatewayAnswer.Pending(code, recourse(code, Recourse.LATER));
        }
        if (status < 400 || status >= 500) {
            return unclear(status, code);
        }
        if (call == Call.CONFIRM ? CONFIRM_DECLINES.contains(code) : CANCEL_DECLINES.contains(code)) {
            Reason reason = code.equals("NOT_FOUND_PAYMENT_SESSION") ? Reason.SESSION_ENDED : Reason.DECLINED;
            return new Refused(code, reason, Recourse.NONE);
        }
        if (BAD_REQUESTS.contains(code) || (call == Call.CONFIRM && CONFIRM_SET_UP.contains(code))) {
            return misconfigured(status, code);
        }
        return switch (code) {
            case "NOT_SUPPORTED_REFUND" -> misconfigured(status, code);
            case "NOT_AVAILABLE_BANK", "EXCEED_MAX_REFUND_AMOUNT" -> busy(code);
            default -> unclear(status, code);
        };
    }

    private static Refused misconfigured(int status, String code) {
        Reason reason = code.equals("NOT_FOUND_PAYMENT") ? Reason.NO_SUCH_KEY : Reason.MISCONFIGURED;
        return new Refused(code, reason, recourse(code, status == 401 ? Recourse.LATER : Recourse.ONCE_MORE));
    }

    private static Refused busy(String code) {
        return new Refused(code, Reason.BUSY, recourse(code, Recourse.LATER));
    }

    private static GatewayAnswer unclear(int status, String code) {
        boolean outage = status >= 500;
        return new GatewayAnswer.Unclear(code, outage, recourse(code, outage ? Recourse.LATER : Recourse.ONCE_MORE));
    }

    private static Recourse recourse(String code, Recourse otherwise) {
        return switch (code) {
            case "FORBIDDEN_CONSECUTIVE_REQUEST" -> Recourse.SOON;
            case "ALREADY_CANCELED_PAYMENT",
                    "ALREADY_REFUND_PAYMENT",
                    "NOT_MATCHES_REFUNDABLE_AMOUNT",
                    "NOT_CANCELABLE_AMOUNT",
                    "FAILED_CLOSED_ACCOUNT_REFUND",
                    "NOT_SUPPORTED_REFUND" -> Recourse.IF_CHANGED;
            case "PROVIDER_ERROR", "ALREADY_REFUNDING_PAYMENT", "INCORRECT_BASIC_AUTH_FORMAT" -> Recourse.LATER;
            default -> otherwise;
        };
    }
}
