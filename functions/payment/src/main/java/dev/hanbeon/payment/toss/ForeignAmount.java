package dev.hanbeon.payment.toss;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * Money that is not won. The ledgers count it in hundredths, so that it is refunded by the same whole-number rules as
 * won, and replies show it in this form with 0 in their fields for won.
 */
public record ForeignAmount(String currency, BigDecimal value) {
    private static final int DECIMALS = 2;

    /** @param currency null for won, which gives null */
    public static @Nullable ForeignAmount of(@Nullable String currency, long units) {
        return currency == null ? null : new ForeignAmount(currency, BigDecimal.valueOf(units, DECIMALS));
    }

    /** The currency of a payment or a transaction, or null for won. */
    public static @Nullable String currencyOf(JsonNode json) {
        String currency = json.path("currency").asText("KRW");
        return currency.isEmpty() || currency.equals("KRW") ? null : currency;
    }

    /** An amount as the ledgers count it. */
    public static BigDecimal units(@Nullable String currency, BigDecimal amount) {
        return currency == null ? amount : amount.movePointRight(DECIMALS);
    }
}
