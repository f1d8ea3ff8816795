package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import dev.hanbeon.contracts.api.inventory.AdjustmentView;
import dev.hanbeon.contracts.api.inventory.CountRequest;
import dev.hanbeon.contracts.api.inventory.DetectionStatus;
import dev.hanbeon.contracts.api.inventory.DetectionView;
import dev.hanbeon.contracts.api.inventory.ReservationView;
import dev.hanbeon.contracts.api.inventory.StockView;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What is on sale, and what orders hold. */
public record StockApi(ApiConnection api) {
    public PagedList<StockView> list() {
        return new PagedList<>(api, "/admin/stock", StockView.class);
    }

    public StockView get(String sku) {
        return read(api.get(path("/admin/stock/{}", sku)), StockView.class);
    }

    public Optional<StockView> find(String sku) {
        return api.find(path("/admin/stock/{}", sku)).map(found -> read(found, StockView.class));
    }

    /** The units on sale, which are none for a SKU that has never had stock. */
    public long available(String sku) {
        return find(sku).map(StockView::available).orElse(0L);
    }

    public AdjustmentView count(String sku, CountRequest request, String idempotencyKey) {
        return written(api.put(path("/admin/stock/{}", sku), request, idempotencyKey), AdjustmentView.class);
    }

    public AdjustmentView adjust(String sku, AdjustmentRequest request, String idempotencyKey) {
        return written(
                api.post(path("/admin/stock/{}/adjustments", sku), request, idempotencyKey), AdjustmentView.class);
    }

    public PagedList<AdjustmentView> adjustments(String sku) {
        return new PagedList<>(api, path("/admin/stock/{}/adjustments", sku), AdjustmentView.class);
    }

    public Optional<ReservationView> findReservation(String orderId) {
        return api.find(path("/admin/reservations/{}", orderId)).map(found -> read(found, ReservationView.class));
    }

    public PagedList<DetectionView> detections(@Nullable DetectionStatus status) {
        return new PagedList<>(api, "/admin/detections", DetectionView.class).where("status", status);
    }
}
