package dev.hanbeon.simulators.stores;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.simulators.http.Outcome.Reply;
import dev.hanbeon.simulators.stores.StorePurchase.State;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The bodies of Google's replies. */
final class GoogleJson {
    private GoogleJson() {}

    static Reply error(int status, String reason, String message) {
        ObjectNode body = Jws.object();
        body.putObject("error")
                .put("code", status)
                .put("message", message)
                .putArray("errors")
                .addObject()
                .put("domain", "androidpublisher")
                .put("reason", reason)
                .put("message", message);
        return Reply.json(status, body);
    }

    static Reply overQuota(Set<StoreQuirk> quirks) {
        return error(
                quirks.contains(StoreQuirk.QUOTA_IS_FORBIDDEN) ? 403 : 429,
                "rateLimitExceeded",
                "The quota is used up.");
    }

    static String orderId(Sale sale) {
        long number = Long.remainderUnsigned(HexFormat.fromHexDigitsToLong(sale.id, 0, 16), 100_000_000_000_000_000L);
        return String.format(Locale.ROOT, "%017d", number).replaceFirst("(.{4})(.{4})(.{4})", "GPA.$1-$2-$3-");
    }

    static JsonNode v1(Sale sale, Set<StoreQuirk> quirks) {
        ObjectNode json = common("androidpublisher#productPurchase", sale)
                .put("purchaseTimeMillis", Long.toString(sale.boughtAt.toEpochMilli()))
                .put(
                        "purchaseState",
                        List.of(State.PURCHASED, State.CANCELLED, State.PENDING).indexOf(shown(sale, quirks)))
                .put("consumptionState", sale.consumed ? 1 : 0)
                .put("acknowledgementState", sale.acknowledged ? 1 : 0)
                .put("refundableQuantity", sale.parts - sale.refundedParts);
        boolean terse = quirks.contains(StoreQuirk.V1_OMITS_OPTIONAL_FIELDS);
        if (!terse) {
            json.put("productId", sale.productId).put("purchaseToken", sale.id);
        }
        if (!terse || sale.quantity > 1) {
            json.put("quantity", sale.quantity);
        }
        return sale.sandbox ? json.put("purchaseType", 0) : json;
    }

    static JsonNode v2(Sale sale, Set<StoreQuirk> quirks) {
        ObjectNode json = common("androidpublisher#productPurchaseV2", sale)
                .put(
                        "acknowledgementState",
                        "ACKNOWLEDGEMENT_STATE_" + (sale.acknowledged ? "ACKNOWLEDGED" : "PENDING"));
        json.putObject("purchaseStateContext")
                .put("purchaseState", shown(sale, quirks).name());
        json.putArray("productLineItem")
                .addObject()
                .put("productId", sale.productId)
                .putObject("productOfferDetails")
                .put("quantity", sale.quantity)
                .put("refundableQuantity", sale.parts - sale.refundedParts)
                .put("consumptionState", "CONSUMPTION_STATE_" + (sale.consumed ? "CONSUMED" : "YET_TO_BE_CONSUMED"));
        if (sale.sandbox) {
            json.putObject("testPurchaseContext").put("fopType", "TEST");
        }
        return sale.paid() ? json.put("purchaseCompletionTime", sale.boughtAt.toString()) : json;
    }

    private static ObjectNode common(String kind, Sale sale) {
        ObjectNode json = Jws.object().put("kind", kind).put("regionCode", "KR");
        if (sale.paid()) {
            json.put("orderId", orderId(sale));
        }
        return sale.accountToken == null ? json : json.put("obfuscatedExternalAccountId", sale.accountToken);
    }

    /** Google has no state for a refund. */
    private static State shown(Sale sale, Set<StoreQuirk> quirks) {
        if (sale.state == State.REFUNDED) {
            return quirks.contains(StoreQuirk.WHOLE_REFUND_SHOWS_PURCHASED) ? State.PURCHASED : State.CANCELLED;
        }
        return sale.refundedParts > 0 && quirks.contains(StoreQuirk.PART_REFUND_SHOWS_CANCELLED)
                ? State.CANCELLED
                : sale.state;
    }
}
