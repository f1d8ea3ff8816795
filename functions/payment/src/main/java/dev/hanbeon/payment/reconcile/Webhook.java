package dev.hanbeon.payment.reconcile;

import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.payment.gateway.ChargeState;
import dev.hanbeon.payment.gateway.Gateway;
import dev.hanbeon.payment.ledger.AttemptId;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.VirtualAccount;
import dev.hanbeon.payment.money.MoneyEntry;
import dev.hanbeon.payment.recheck.Recheck;
import dev.hanbeon.payment.recheck.Rechecks;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Response;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.rows.Tx;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Toss's webhook is unsigned, so nothing in it is believed. At most it makes us ask Toss. */
public record Webhook(Gateway gateway) {

    /** Always the same answer, so that Toss does not repeat itself and a stranger learns nothing from it. */
    public Response receive(Ports ports, Request request) {
        Gateway.Notice notice = gateway.readWebhook(request);
        AttemptId.parse(notice.orderId())
                .ifPresent(attempt -> ports.update(tx -> Approval.find(tx, attempt.orderId(), attempt.number())
                        .filter(approval -> isNamedBy(tx, attempt, approval, notice))
                        .ifPresent(approval -> heed(tx, attempt, approval, notice.state()))));
        return Response.ok(Map.of());
    }

    /** The secret comes with the confirm's reply. If that was lost, any secret will do for what may be an account. */
    private static boolean isNamedBy(Tx tx, AttemptId attempt, Approval approval, Gateway.Notice notice) {
        String given = notice.secretDigest();
        if (given == null) {
            return approval.charge().paymentKey().equals(notice.paymentKey());
        }
        VirtualAccount account = approval.account();
        if (account != null) {
            return account.secretDigest() == null || given.equals(account.secretDigest());
        }
        return MoneyEntry.findCharge(tx, attempt.orderId(), attempt.number())
                .map(MoneyEntry::paymentMethod)
                .filter(method -> method != PaymentMethod.VIRTUAL_ACCOUNT)
                .isEmpty();
    }

    private static void heed(Tx tx, AttemptId attempt, Approval approval, ChargeState reported) {
        VirtualAccount account = approval.account();
        if (account != null && !approval.entry().isSettled()) {
            if (reported != ChargeState.AWAITING_DEPOSIT || account.deposit() != null) {
                tx.put(Payment.find(tx, attempt.orderId()).orElseThrow().accountHinted(tx.now()));
            }
        } else if (isNews(tx, attempt.orderId(), approval, reported) || mayEndADispute(tx, attempt, account)) {
            Rechecks.hint(tx, attempt.orderId(), attempt.number());
        }
    }

    /** A deposit that the bank took back can be made again. */
    private static boolean mayEndADispute(Tx tx, AttemptId attempt, @Nullable VirtualAccount account) {
        return account != null
                && tx.get(Recheck.TYPE, Recheck.keyOf(attempt.orderId(), attempt.number()))
                        .filter(recheck -> recheck.contradiction() != null)
                        .isPresent();
    }

    /** What every ordinary payment, decline and full refund reports is known already, or about to be. */
    private static boolean isNews(Tx tx, String orderId, Approval approval, ChargeState reported) {
        return switch (approval.entry().status()) {
            case SUCCEEDED ->
                reported != ChargeState.CHARGED
                        && new RefundLedger(tx, orderId).payment().refunds().throughToss()
                                < approval.charge().amount();
            case FAILED, WITHDRAWN -> reported != ChargeState.FAILED;
            case CLAIMED ->
                approval.entry().lastError() != null
                        || (reported != ChargeState.FAILED && reported != ChargeState.CHARGED);
            case REQUESTED, UNRESOLVED, NEEDS_ACCOUNT, IN_TRANSIT -> true;
        };
    }
}
