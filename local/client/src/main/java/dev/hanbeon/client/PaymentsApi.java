package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.newKey;
import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.SignedRequest;
import dev.hanbeon.contracts.api.payment.AdminPaymentView;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.AttemptView;
import dev.hanbeon.contracts.api.payment.CloseRequest;
import dev.hanbeon.contracts.api.payment.ConfirmRequest;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.PauseRequest;
import dev.hanbeon.contracts.api.payment.PauseView;
import dev.hanbeon.contracts.api.payment.PaymentHitView;
import dev.hanbeon.contracts.api.payment.PaymentStatus;
import dev.hanbeon.contracts.api.payment.PaymentView;
import dev.hanbeon.contracts.api.payment.RecheckDismissalRequest;
import dev.hanbeon.contracts.api.payment.RecheckView;
import dev.hanbeon.contracts.api.payment.RefundAccountRequest;
import dev.hanbeon.contracts.api.payment.RefundAccountView;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Charging an order, the approval ledger, and the pause. */
public record PaymentsApi(ApiConnection api) {
    public AttemptView openAttempt(String orderId) {
        return written(api.post(path("/admin/payments/{}/attempts", orderId), Map.of()), AttemptView.class);
    }

    public PaymentView confirm(ConfirmRequest request) {
        return written(api.post("/admin/payments/confirm", request, newKey()), PaymentView.class);
    }

    public RefundAccountView giveRefundAccount(String orderId, RefundAccountRequest account) {
        return written(api.put(path("/admin/payments/{}/refund-account", orderId), account), RefundAccountView.class);
    }

    public AdminPaymentView get(String orderId) {
        return read(api.get(path("/admin/payments/{}", orderId)), AdminPaymentView.class);
    }

    public Optional<AdminPaymentView> find(String orderId) {
        return api.find(path("/admin/payments/{}", orderId)).map(found -> read(found, AdminPaymentView.class));
    }

    public PagedList<PaymentHitView> withPaymentKey(String paymentKey) {
        return new PagedList<>(api, path("/admin/payments?paymentKey={}", paymentKey), PaymentHitView.class);
    }

    public PagedList<PaymentHitView> withTransactionKey(String transactionKey) {
        return new PagedList<>(api, path("/admin/payments?transactionKey={}", transactionKey), PaymentHitView.class);
    }

    public PagedList<PaymentHitView> withTossOrderId(String tossOrderId) {
        return new PagedList<>(api, path("/admin/payments?tossOrderId={}", tossOrderId), PaymentHitView.class);
    }

    public PagedList<ApprovalView> approvals(@Nullable LedgerStatus status) {
        return new PagedList<>(api, "/admin/approvals", ApprovalView.class).where("status", status);
    }

    /** The attempts whose virtual account is open. One that Toss leaves in doubt is among the {@link #approvals}. */
    public PagedList<ApprovalView> awaitedDeposits() {
        return new PagedList<>(api, "/admin/approvals", ApprovalView.class)
                .where("status", PaymentStatus.WAITING_FOR_DEPOSIT);
    }

    public ApprovalView lookUpApproval(String tossOrderId, SignedRequest request) {
        return written(api.post(path("/admin/approvals/{}/lookup", tossOrderId), request), ApprovalView.class);
    }

    public ApprovalView closeApproval(String tossOrderId, CloseRequest request) {
        return written(api.post(path("/admin/approvals/{}/close", tossOrderId), request, newKey()), ApprovalView.class);
    }

    public PagedList<RecheckView> rechecks(RecheckView.@Nullable Status status) {
        return new PagedList<>(api, "/admin/rechecks", RecheckView.class).where("status", status);
    }

    public RecheckView dismissRecheck(String tossOrderId, RecheckDismissalRequest request) {
        return written(api.post(path("/admin/rechecks/{}/dismiss", tossOrderId), request), RecheckView.class);
    }

    public PauseView pause() {
        return read(api.get("/admin/payments/pause"), PauseView.class);
    }

    public PauseView setPause(PauseRequest request) {
        return written(api.put("/admin/payments/pause", request), PauseView.class);
    }
}
