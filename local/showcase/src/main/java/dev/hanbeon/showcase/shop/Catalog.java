package dev.hanbeon.showcase.shop;

import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.inventory.AdjustmentRequest;
import dev.hanbeon.contracts.api.order.CouponRequest;
import dev.hanbeon.contracts.api.order.CouponRequestBuilder;
import dev.hanbeon.contracts.api.order.CouponView;
import dev.hanbeon.contracts.api.order.ProductRequest;
import dev.hanbeon.contracts.api.order.ProductRequestBuilder;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.contracts.api.order.SaleStatus;
import dev.hanbeon.contracts.api.order.ShippingRequest;
import java.util.List;

/** What the shop sells: the first products on sale in Hanbeon's price list, to which it adds a few samples. */
public final class Catalog {
    public static final String COUPON = "SAMPLE10";

    /** The checkout form starts with it, so that one click orders. */
    public static final Recipient SAMPLE_RECIPIENT =
            new Recipient("홍길동", "010-0000-0000", "04524", "서울 중구 한번로 1", "101호", null);

    public static final ShippingRequest SHIPPING = new ShippingRequest(3_000, 30_000L, null);

    public record Product(String sku, String name, long price, long available) {
        public String picture() {
            return SAMPLES.stream().anyMatch(sample -> sample.sku().equals(sku)) ? sku : "parcel";
        }
    }

    private static final int SHOWN = 12;
    private static final CouponRequest TEN_PERCENT_ONCE = CouponRequestBuilder.builder()
            .type(CouponView.Type.PERCENT)
            .value(10)
            .maxUsesPerBuyer(1L)
            .build();
    private static final List<Product> SAMPLES = List.of(
            new Product("green-tea", "녹차 Green tea", 12_000, 100),
            new Product("yakgwa", "약과 Honey cookies", 8_500, 100),
            new Product("celadon-cup", "청자 잔 Celadon cup", 24_000, 20),
            new Product("moon-jar", "달항아리 Moon jar", 380_000, 1));

    private final HanbeonClient admin;
    private boolean stocked;

    Catalog(HanbeonClient admin) {
        this.admin = admin;
    }

    /** On the first visit, so that a stack whose shop nobody opens stays empty. An emulator may have them already. */
    synchronized void addSamples() {
        if (stocked) {
            return;
        }
        for (Product sample : SAMPLES) {
            if (admin.catalog().findProduct(sample.sku()).isEmpty()) {
                ProductRequest product = ProductRequestBuilder.builder()
                        .name(sample.name())
                        .price(sample.price())
                        .build();
                admin.catalog().putProduct(sample.sku(), product);
            }
            admin.stock()
                    .adjust(
                            sample.sku(),
                            new AdjustmentRequest(sample.available(), null, null),
                            "sample-" + sample.sku());
        }
        if (admin.catalog().findCoupon(COUPON).isEmpty()) {
            admin.catalog().putCoupon(COUPON, TEN_PERCENT_ONCE);
        }
        stocked = true;
    }

    boolean chargesShipping() {
        return admin.catalog().shipping().fee() > 0;
    }

    /** Only on request, since it changes the price of every order on this stack, also of those from other programs. */
    void chargeShipping() {
        admin.catalog().putShipping(SHIPPING);
    }

    List<Product> products() {
        return admin.catalog().products().stream()
                .filter(product ->
                        product.saleStatus() == SaleStatus.ON_SALE || product.saleStatus() == SaleStatus.SOLD_OUT)
                .limit(SHOWN)
                .map(product -> new Product(
                        product.sku(),
                        product.name(),
                        product.price(),
                        admin.stock().available(product.sku())))
                .toList();
    }
}
