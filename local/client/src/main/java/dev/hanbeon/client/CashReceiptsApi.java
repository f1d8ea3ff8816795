package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.newKey;
import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.SignedRequest;
import dev.hanbeon.contracts.api.payment.AdminCashReceiptView;
import dev.hanbeon.contracts.api.payment.CashReceiptClosingRequest;
import dev.hanbeon.contracts.api.payment.CashReceiptRequest;
import dev.hanbeon.contracts.api.payment.CashReceiptView;
import org.jspecify.annotations.Nullable;

/** Cash receipts that are issued on request, and their ledger. A payment's own is in {@link PaymentsApi#get}. */
public record CashReceiptsApi(ApiConnection api) {
    public CashReceiptView request(String orderId, CashReceiptRequest request) {
        return written(
                api.post(path("/admin/payments/{}/cash-receipt", orderId), request, newKey()), CashReceiptView.class);
    }

    /** Those that have work open. */
    public PagedList<AdminCashReceiptView> list(AdminCashReceiptView.@Nullable Progress progress) {
        return new PagedList<>(api, "/admin/cash-receipts", AdminCashReceiptView.class).where("progress", progress);
    }

    public AdminCashReceiptView retry(String orderId, SignedRequest request) {
        return written(api.post(path("/admin/cash-receipts/{}/retry", orderId), request), AdminCashReceiptView.class);
    }

    public AdminCashReceiptView close(String orderId, CashReceiptClosingRequest request) {
        return written(
                api.post(path("/admin/cash-receipts/{}/close", orderId), request, newKey()),
                AdminCashReceiptView.class);
    }
}
