package dev.hanbeon.order.api;

import dev.hanbeon.contracts.api.order.CartRequest;
import dev.hanbeon.contracts.api.order.PricedOrderRequest;
import dev.hanbeon.contracts.api.order.PricedOrderRequestBuilder;
import dev.hanbeon.contracts.api.order.Recipient;
import dev.hanbeon.contracts.events.OrderFee;
import dev.hanbeon.order.coupon.Coupon;
import dev.hanbeon.order.coupon.Redemption;
import dev.hanbeon.order.pricing.Limits;
import dev.hanbeon.order.recipient.RecipientFields;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Text;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the bodies of the two requests that create an order, which their quotes take too. */
final class PlacementRequests {
    private static final Text ORDER_NAME = Text.line(1000);

    private PlacementRequests() {}

    static CartRequest readCart(Fields body) {
        Metadata metadata = new Metadata();
        return new CartRequest(
                body.objects("items", 1, Limits.MAX_LINES, item -> readUnits(item, metadata)),
                readCouponCodes(body),
                readExpectedAmount(body),
                readRecipient(body),
                metadata.read(body),
                readPoints(body));
    }

    private static List<String> readCouponCodes(Fields body) {
        List<String> codes = body.texts("couponCodes", 0, Redemption.MAX_CODES, Coupon.CODE).stream()
                .map(Coupon::normalize)
                .toList();
        for (int i = 0; i < codes.size(); i++) {
            if (codes.indexOf(codes.get(i)) < i) {
                throw body.invalid("couponCodes[" + i + "]", "repeats an earlier code");
            }
        }
        return codes;
    }

    private static @Nullable Recipient readRecipient(Fields body) {
        return body.has("recipient") ? body.object("recipient", RecipientFields::read) : null;
    }

    private static @Nullable Long readExpectedAmount(Fields body) {
        return body.optionalInteger("expectedAmount", 0, Limits.MAX_WON);
    }

    private static @Nullable Long readPoints(Fields body) {
        return body.optionalInteger("points", 0, Limits.MAX_WON);
    }

    private static CartRequest.Item readUnits(Fields item, Metadata metadata) {
        return new CartRequest.Item(
                item.text("sku", Text.SKU),
                (int) item.integer("quantity", 1, Limits.MAX_QUANTITY),
                metadata.read(item));
    }

    static PricedOrderRequest readPricedOrder(Fields body) {
        Metadata metadata = new Metadata();
        return PricedOrderRequestBuilder.builder()
                .buyerId(body.text("buyerId", Text.BUYER_ID))
                .items(body.objects("items", 1, Limits.MAX_LINES, item -> readPricedItem(item, metadata)))
                .fees(body.objects("fees", 0, Limits.MAX_FEES, PlacementRequests::readFee))
                .orderName(body.optionalText("orderName", ORDER_NAME))
                .merchantOrderId(body.optionalText("merchantOrderId", MerchantReference.ID))
                .expectedAmount(readExpectedAmount(body))
                .couponCodes(readCouponCodes(body))
                .recipient(readRecipient(body))
                .metadata(metadata.read(body))
                .points(readPoints(body))
                .build();
    }

    private static PricedOrderRequest.Item readPricedItem(Fields item, Metadata metadata) {
        CartRequest.Item units = readUnits(item, metadata);
        String name = item.text("name", Limits.NAME);
        long unitPrice = item.integer("unitPrice", 0, Limits.MAX_WON);
        Long discount = item.optionalInteger("discountAmount", 0, unitPrice * units.quantity());
        return new PricedOrderRequest.Item(
                units.sku(),
                units.quantity(),
                name,
                unitPrice,
                discount,
                item.flag("taxFree", false),
                units.metadata(),
                item.has("digital") ? item.flag("digital", false) : null);
    }

    private static OrderFee readFee(Fields fee) {
        return new OrderFee(fee.text("name", Limits.NAME), fee.integer("amount", 0, Limits.MAX_WON));
    }
}
