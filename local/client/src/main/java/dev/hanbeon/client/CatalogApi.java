package dev.hanbeon.client;

import static dev.hanbeon.client.ApiConnection.path;
import static dev.hanbeon.client.ApiConnection.read;
import static dev.hanbeon.client.ApiConnection.written;

import dev.hanbeon.contracts.api.order.CouponRequest;
import dev.hanbeon.contracts.api.order.CouponView;
import dev.hanbeon.contracts.api.order.ProductRequest;
import dev.hanbeon.contracts.api.order.ProductView;
import dev.hanbeon.contracts.api.order.ShippingRequest;
import dev.hanbeon.contracts.api.order.ShippingView;
import java.util.Optional;

/** The price list and the coupons. */
public record CatalogApi(ApiConnection api) {
    public PagedList<ProductView> products() {
        return new PagedList<>(api, "/admin/products", ProductView.class);
    }

    public ProductView product(String sku) {
        return read(api.get(path("/admin/products/{}", sku)), ProductView.class);
    }

    public Optional<ProductView> findProduct(String sku) {
        return api.find(path("/admin/products/{}", sku)).map(found -> read(found, ProductView.class));
    }

    public ProductView putProduct(String sku, ProductRequest request) {
        return written(api.put(path("/admin/products/{}", sku), request), ProductView.class);
    }

    public PagedList<CouponView> coupons() {
        return new PagedList<>(api, "/admin/coupons", CouponView.class);
    }

    public Optional<CouponView> findCoupon(String code) {
        return api.find(path("/admin/coupons/{}", code)).map(found -> read(found, CouponView.class));
    }

    public CouponView putCoupon(String code, CouponRequest request) {
        return written(api.put(path("/admin/coupons/{}", code), request), CouponView.class);
    }

    public ShippingView shipping() {
        return read(api.get("/admin/shipping"), ShippingView.class);
    }

    public ShippingView putShipping(ShippingRequest request) {
        return written(api.put("/admin/shipping", request), ShippingView.class);
    }
}
