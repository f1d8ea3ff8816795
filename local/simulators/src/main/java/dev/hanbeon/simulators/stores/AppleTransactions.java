package dev.hanbeon.simulators.stores;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.simulators.http.Outcome.Reply;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;

/** Purchases as Apple's transactions. */
record AppleTransactions(AppleKeys keys, Map<String, Sale> sales, Set<StoreQuirk> quirks) {
    private static final Duration FRESH = Duration.ofMinutes(1);

    static String environment(boolean sandbox) {
        return sandbox ? "Sandbox" : "Production";
    }

    static ObjectNode asBought(Sale sale) {
        long millis = sale.boughtAt.toEpochMilli();
        ObjectNode json = Jws.object()
                .put("transactionId", sale.id)
                .put("originalTransactionId", sale.id)
                .put("bundleId", sale.app)
                .put("productId", sale.productId)
                .put("type", "Consumable")
                .put("quantity", sale.quantity)
                .put("inAppOwnershipType", "PURCHASED")
                .put("environment", environment(sale.sandbox))
                .put("purchaseDate", millis)
                .put("originalPurchaseDate", millis)
                .put("signedDate", millis)
                .put("price", AppStoreSimulator.UNIT_PRICE_MILLIUNITS * sale.quantity)
                .put("currency", "KRW");
        return sale.accountToken == null ? json : json.put("appAccountToken", sale.accountToken);
    }

    /** The newest signed date wins, so each is later than the last even while the clock stands still. */
    ObjectNode current(Sale sale, Instant now) {
        sale.signedMillis = Math.max(sale.signedMillis + 1, now.toEpochMilli());
        ObjectNode json = asBought(sale).put("signedDate", sale.signedMillis);
        if (sale.refundedParts > 0) {
            json.put("revocationDate", sale.refundedAt.toEpochMilli())
                    .put("revocationReason", 0)
                    .put("revocationType", sale.refundedParts == sale.parts ? "REFUND_FULL" : "REFUND_PRORATED")
                    .put("revocationPercentage", sale.refundedParts);
        }
        return json;
    }

    Reply get(String app, boolean sandbox, String id, Instant now) {
        if (!id.matches("\\d{1,20}")) {
            return AppleApi.error(4000006, "The transaction id is not a number.");
        }
        Sale sale = sales.get(id);
        if (sale == null
                || !sale.paid()
                || !sale.app.equals(app)
                || sale.sandbox != sandbox
                || (quirks.contains(StoreQuirk.FRESH_TRANSACTIONS_ARE_NOT_FOUND)
                        && now.isBefore(sale.boughtAt.plus(FRESH)))) {
            return AppleApi.error(4040010, "There is no such transaction.");
        }
        return Reply.json(200, Jws.object().put("signedTransactionInfo", keys.sign(current(sale, now))));
    }
}
