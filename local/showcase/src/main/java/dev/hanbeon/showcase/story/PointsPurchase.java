package dev.hanbeon.showcase.story;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.client.BuyerApi;
import dev.hanbeon.contracts.api.wallet.PurchaseStatus;
import dev.hanbeon.contracts.api.wallet.ReceiptRequestBuilder;
import dev.hanbeon.contracts.api.wallet.ReceiptView;
import dev.hanbeon.contracts.api.wallet.StorePlatform;
import dev.hanbeon.contracts.json.Enums;
import java.util.Map;

/** A member's purchase at a simulated app store, of which Hanbeon has not heard yet. */
public record PointsPurchase(BuyerApi member, StorePlatform platform, String productId, String receipt) {
    public static PointsPurchase make(BuyerApi member, StorePlatform platform, String productId) {
        Map<String, ?> sale = Map.of(
                "productId", productId, "storeAccountToken", member.wallet().storeAccountToken());
        JsonNode sold = member.api().post(path("/local/stores/{}/purchases", Enums.spelling(platform)), sale);
        return new PointsPurchase(
                member, platform, productId, sold.required("receipt").asText());
    }

    /** The app sends the receipt. */
    public ReceiptView present() {
        ReceiptView reply = member.present(ReceiptRequestBuilder.builder()
                .platform(platform)
                .productId(productId)
                .receipt(receipt)
                .build());
        Surprise.unless(reply.status() == PurchaseStatus.GRANTED, "the purchase is granted, not " + reply.status());
        return reply;
    }

    /** The store sends its webhook. Returns the status that it got. */
    public int announce() {
        return notification(true).required("status").asInt();
    }

    /** The store keeps the notification in its history, but the webhook never arrives. */
    public void loseAnnouncement() {
        notification(false);
    }

    private JsonNode notification(boolean delivered) {
        Map<String, ?> news = Map.of("receipt", receipt, "type", "purchased", "deliver", delivered);
        return member.api().post(path("/local/stores/{}/notifications", Enums.spelling(platform)), news);
    }
}
