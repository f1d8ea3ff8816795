package dev.hanbeon.payment.operator;

import dev.hanbeon.contracts.api.payment.OperatorEvidence;
import dev.hanbeon.contracts.api.payment.PaymentActionView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.payment.ledger.PaymentKeys;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Tx;
import dev.hanbeon.platform.store.Key;
import dev.hanbeon.platform.store.Keys;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An {@code /admin} write on a payment, kept for good.
 *
 * @param subject the {@code tossOrderId} or {@code refundId} that it concerned
 */
public record AdminAction(
        String orderId,
        String id,
        Kind kind,
        String subject,
        Audit by,
        @Nullable OperatorEvidence evidence) implements Stored {
    public static final RowType<AdminAction> TYPE = RowType.declare("admin-action", 1, AdminAction.class);

    private static final String PREFIX = "action#";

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
        DISMISS_RECHECK
    }

    /** Records a buyer's route when its twin was called, and does nothing on {@code /v1}. */
    public static void recordTwin(Tx tx, Request request, String orderId, Kind kind, String subject) {
        if (request.isAdmin()) {
            record(tx, orderId, kind, subject, Audit.of(request, tx.now()), null);
        }
    }

    public static void record(
            Tx tx, String orderId, Kind kind, String subject, Audit by, @Nullable OperatorEvidence evidence) {
        AdminAction action = new AdminAction(
                orderId, Keys.digest(kind.name(), subject, by.toString()).substring(0, 8), kind, subject, by, evidence);
        tx.putIfAbsent(TYPE, action);
    }

    /** Oldest first. */
    public static List<AdminAction> about(Ports ports, String orderId, String subject) {
        return ports.rows().all(TYPE, PaymentKeys.rowsOf(orderId).startingWith(PREFIX)).stream()
                .filter(action -> action.subject().equals(subject))
                .toList();
    }

    public PaymentActionView view() {
        return new PaymentActionView(
                orderId, id, Enums.as(PaymentActionView.Kind.class, kind), subject, by.view(), evidence);
    }

    @Override
    public Key key() {
        return PaymentKeys.of(orderId, PREFIX + Keys.stamp(by.at()) + "#" + id);
    }
}
