package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.newKey;
import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.SignedRequest;
import dev.hanbeon.contracts.api.payment.CloseRequest;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.PaidAnotherWayRequest;
import dev.hanbeon.contracts.api.payment.RefundDecisionRequest;
import dev.hanbeon.contracts.api.payment.RefundView;
import org.jspecify.annotations.Nullable;

/** Payment's refund ledger, and an operator's ways out of it. */
public record RefundsApi(ApiConnection api) {
    public PagedList<RefundView> list(@Nullable LedgerStatus status) {
        return new PagedList<>(api, "/admin/refunds", RefundView.class).where("status", status);
    }

    public RefundView get(String orderId, String refundId) {
        return read(api.get(path("/admin/refunds/{}/{}", orderId, refundId)), RefundView.class);
    }

    public RefundView lookUp(String orderId, String refundId, SignedRequest request) {
        return written(api.post(path("/admin/refunds/{}/{}/lookup", orderId, refundId), request), RefundView.class);
    }

    public RefundView close(String orderId, String refundId, CloseRequest request) {
        return written(
                api.post(path("/admin/refunds/{}/{}/close", orderId, refundId), request, newKey()), RefundView.class);
    }

    public RefundView retry(String orderId, String refundId, RefundDecisionRequest request) {
        return written(api.post(path("/admin/refunds/{}/{}/retry", orderId, refundId), request), RefundView.class);
    }

    public RefundView withdraw(String orderId, String refundId, RefundDecisionRequest request) {
        return written(api.post(path("/admin/refunds/{}/{}/withdraw", orderId, refundId), request), RefundView.class);
    }

    public RefundView paidAnotherWay(String orderId, String refundId, PaidAnotherWayRequest request) {
        return written(
                api.post(path("/admin/refunds/{}/{}/paid-another-way", orderId, refundId), request), RefundView.class);
    }
}
