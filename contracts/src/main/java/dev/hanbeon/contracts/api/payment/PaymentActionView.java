package dev.hanbeon.contracts.api.payment;

import dev.hanbeon.contracts.api.AuditView;
import org.jspecify.annotations.Nullable;

/** An {@code /admin} write. */
public record PaymentActionView(
        String orderId,
        String id,
        Kind kind,
        String subject,
        AuditView by,
        @Nullable OperatorEvidence evidence) {
    public enum Kind {
        OPEN_ATTEMPT,
        CONFIRM,
        LOOK_UP,
        CLOSE_AS_SUCCEEDED,
        CLOSE_AS_FAILED,
        RETRY_REFUND,
        PAID_ANOTHER_WAY,
        WITHDRAW_REFUND,
        REQUEST_CASH_RECEIPT,
        RETRY_CASH_RECEIPT,
        CLOSE_CASH_RECEIPT,
        GIVE_REFUND_ACCOUNT,
        DISMISS_RECHECK,
        UNRECOGNIZED
    }
}
