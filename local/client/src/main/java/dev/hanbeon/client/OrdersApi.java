package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.newKey;
import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.notification.NotificationView;
import dev.hanbeon.contracts.api.order.AdminOrderView;
import dev.hanbeon.contracts.api.order.CancelRequest;
import dev.hanbeon.contracts.api.order.CartRequest;
import dev.hanbeon.contracts.api.order.CompensationStatus;
import dev.hanbeon.contracts.api.order.CompensationView;
import dev.hanbeon.contracts.api.order.DeductionView;
import dev.hanbeon.contracts.api.order.FulfilmentRequest;
import dev.hanbeon.contracts.api.order.OrderRefundView;
import dev.hanbeon.contracts.api.order.OrderStatus;
import dev.hanbeon.contracts.api.order.ParcelRequest;
import dev.hanbeon.contracts.api.order.ParcelView;
import dev.hanbeon.contracts.api.order.PartialRefundRequest;
import dev.hanbeon.contracts.api.order.PointsWaitView;
import dev.hanbeon.contracts.api.order.PricedOrderRequest;
import dev.hanbeon.contracts.api.order.QuoteView;
import dev.hanbeon.contracts.api.order.RecipientRequest;
import dev.hanbeon.contracts.api.order.RefundQuoteView;
import dev.hanbeon.contracts.api.order.ShipRequest;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Orders, their fulfilment and their partial refunds. */
public record OrdersApi(ApiConnection api) {
    public AdminOrderView place(PricedOrderRequest request, String idempotencyKey) {
        return written(api.post("/admin/orders", request, idempotencyKey), AdminOrderView.class);
    }

    /** What {@link #place} would cost or refuse. It holds nothing. */
    public QuoteView quote(PricedOrderRequest request) {
        return read(api.post("/admin/quotes", request, newKey()), QuoteView.class);
    }

    /** What this buyer would pay for a cart from the price list. */
    public QuoteView quoteCart(String buyerId, CartRequest request) {
        return read(api.post(path("/admin/cart-quotes?buyerId={}", buyerId), request, newKey()), QuoteView.class);
    }

    public AdminOrderView changeRecipient(String orderId, RecipientRequest request) {
        return written(api.put(path("/admin/orders/{}/recipient", orderId), request), AdminOrderView.class);
    }

    public AdminOrderView get(String orderId) {
        return read(api.get(path("/admin/orders/{}", orderId)), AdminOrderView.class);
    }

    public Optional<AdminOrderView> find(String orderId) {
        return api.find(path("/admin/orders/{}", orderId)).map(found -> read(found, AdminOrderView.class));
    }

    public PagedList<AdminOrderView> list(
            @Nullable OrderStatus status, @Nullable Instant createdFrom, @Nullable Instant createdBefore) {
        return listAt("/admin/orders", status, createdFrom, createdBefore);
    }

    /** Like {@link #list}, but with whole recipients, which every other list masks. */
    public PagedList<AdminOrderView> forWarehouse(
            @Nullable OrderStatus status, @Nullable Instant createdFrom, @Nullable Instant createdBefore) {
        return listAt("/admin/warehouse-orders", status, createdFrom, createdBefore);
    }

    private PagedList<AdminOrderView> listAt(
            String path, @Nullable OrderStatus status, @Nullable Instant createdFrom, @Nullable Instant createdBefore) {
        return new PagedList<>(api, path, AdminOrderView.class)
                .where("status", status)
                .where("createdFrom", createdFrom)
                .where("createdBefore", createdBefore);
    }

    public PagedList<AdminOrderView> ofBuyer(String buyerId) {
        return new PagedList<>(api, path("/admin/orders?buyerId={}", buyerId), AdminOrderView.class);
    }

    public PagedList<AdminOrderView> withMerchantOrderId(String merchantOrderId) {
        return new PagedList<>(api, path("/admin/orders?merchantOrderId={}", merchantOrderId), AdminOrderView.class);
    }

    public PagedList<AdminOrderView> withTrackingNumber(String trackingNumber) {
        return new PagedList<>(api, path("/admin/orders?trackingNumber={}", trackingNumber), AdminOrderView.class);
    }

    public AdminOrderView cancel(String orderId, CancelRequest request) {
        return written(api.post(path("/admin/orders/{}/cancel", orderId), request, newKey()), AdminOrderView.class);
    }

    public AdminOrderView prepare(String orderId, FulfilmentRequest request) {
        return written(api.post(path("/admin/orders/{}/prepare", orderId), request, newKey()), AdminOrderView.class);
    }

    public AdminOrderView ship(String orderId, ShipRequest request) {
        return written(api.post(path("/admin/orders/{}/ship", orderId), request, newKey()), AdminOrderView.class);
    }

    public ParcelView addShipment(String orderId, ParcelRequest request, String idempotencyKey) {
        return written(
                api.post(path("/admin/orders/{}/shipments", orderId), request, idempotencyKey), ParcelView.class);
    }

    public AdminOrderView correctShipment(String orderId, String shipmentId, ShipRequest request) {
        return written(
                api.put(path("/admin/orders/{}/shipments/{}", orderId, shipmentId), request), AdminOrderView.class);
    }

    public AdminOrderView deliver(String orderId, FulfilmentRequest request) {
        return written(api.post(path("/admin/orders/{}/deliver", orderId), request, newKey()), AdminOrderView.class);
    }

    public RefundQuoteView quoteRefund(String orderId, PartialRefundRequest request) {
        return read(
                api.post(path("/admin/orders/{}/refunds/quote", orderId), request, newKey()), RefundQuoteView.class);
    }

    public OrderRefundView refund(String orderId, PartialRefundRequest request, String idempotencyKey) {
        return written(
                api.post(path("/admin/orders/{}/refunds", orderId), request, idempotencyKey), OrderRefundView.class);
    }

    public PagedList<OrderRefundView> refunds(String orderId) {
        return new PagedList<>(api, path("/admin/orders/{}/refunds", orderId), OrderRefundView.class);
    }

    public PagedList<OrderRefundView> waitingRefunds() {
        return new PagedList<>(api, "/admin/partial-refunds", OrderRefundView.class);
    }

    public PagedList<DeductionView> waitingDeductions() {
        return new PagedList<>(api, "/admin/deductions", DeductionView.class);
    }

    public PagedList<PointsWaitView> pointsWaits() {
        return new PagedList<>(api, "/admin/points-waits", PointsWaitView.class);
    }

    public PagedList<CompensationView> compensations(@Nullable CompensationStatus status) {
        return new PagedList<>(api, "/admin/compensations", CompensationView.class).where("status", status);
    }

    public PagedList<NotificationView> feedOf(String buyerId) {
        return new PagedList<>(api, path("/admin/notifications?buyerId={}", buyerId), NotificationView.class);
    }
}
