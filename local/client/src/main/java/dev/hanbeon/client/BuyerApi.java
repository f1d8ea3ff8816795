package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.newKey;
import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.notification.NotificationView;
import dev.hanbeon.contracts.api.order.CartRequest;
import dev.hanbeon.contracts.api.order.OfferView;
import dev.hanbeon.contracts.api.order.OrderView;
import dev.hanbeon.contracts.api.order.QuoteView;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.contracts.api.payment.AttemptView;
import dev.hanbeon.contracts.api.payment.CashReceiptRequest;
import dev.hanbeon.contracts.api.payment.CashReceiptView;
import dev.hanbeon.contracts.api.payment.ConfirmRequest;
import dev.hanbeon.contracts.api.payment.PaymentView;
import dev.hanbeon.contracts.api.payment.RefundAccountRequest;
import dev.hanbeon.contracts.api.payment.RefundAccountView;
import dev.hanbeon.contracts.api.wallet.LotView;
import dev.hanbeon.contracts.api.wallet.ReceiptRequest;
import dev.hanbeon.contracts.api.wallet.ReceiptView;
import dev.hanbeon.contracts.api.wallet.WalletView;
import java.util.Map;
import java.util.Optional;

/** The {@code /v1} routes, for a connection that carries one buyer's token. */
public record BuyerApi(ApiConnection api) {
    /** A product's price and sale window, and whether this buyer can order it. */
    public Optional<OfferView> findOffer(String sku) {
        return api.find(path("/v1/products/{}", sku)).map(found -> read(found, OfferView.class));
    }

    public OrderView place(CartRequest request, String idempotencyKey) {
        return written(api.post("/v1/orders", request, idempotencyKey), OrderView.class);
    }

    /** What {@link #place} would cost or refuse. It holds nothing. */
    public QuoteView quote(CartRequest request) {
        return read(api.post("/v1/quotes", request, newKey()), QuoteView.class);
    }

    public OrderView changeRecipient(String orderId, Recipient recipient) {
        return written(api.put(path("/v1/orders/{}/recipient", orderId), recipient), OrderView.class);
    }

    public Optional<OrderView> findOrder(String orderId) {
        return api.find(path("/v1/orders/{}", orderId)).map(found -> read(found, OrderView.class));
    }

    public PagedList<OrderView> orders() {
        return new PagedList<>(api, "/v1/orders", OrderView.class);
    }

    public OrderView cancel(String orderId) {
        return written(api.post(path("/v1/orders/{}/cancel", orderId), Map.of(), newKey()), OrderView.class);
    }

    public AttemptView openAttempt(String orderId) {
        return written(api.post(path("/v1/payments/{}/attempts", orderId), Map.of()), AttemptView.class);
    }

    /** With a virtual account, the reply is {@code WAITING_FOR_DEPOSIT} and nothing is paid yet. */
    public PaymentView confirm(ConfirmRequest request) {
        return written(api.post("/v1/payments/confirm", request), PaymentView.class);
    }

    public Optional<PaymentView> findPayment(String orderId) {
        return api.find(path("/v1/payments/{}", orderId)).map(found -> read(found, PaymentView.class));
    }

    public CashReceiptView requestCashReceipt(String orderId, CashReceiptRequest request) {
        return written(
                api.post(path("/v1/payments/{}/cash-receipt", orderId), request, newKey()), CashReceiptView.class);
    }

    public RefundAccountView giveRefundAccount(String orderId, RefundAccountRequest account) {
        return written(api.put(path("/v1/payments/{}/refund-account", orderId), account), RefundAccountView.class);
    }

    public PagedList<NotificationView> feed() {
        return new PagedList<>(api, "/v1/notifications", NotificationView.class);
    }

    public WalletView wallet() {
        return read(api.get("/v1/wallet"), WalletView.class);
    }

    public PagedList<LotView> lots() {
        return new PagedList<>(api, "/v1/wallet/lots", LotView.class);
    }

    public ReceiptView present(ReceiptRequest request) {
        return written(api.post("/v1/wallet/charges", request, newKey()), ReceiptView.class);
    }
}
