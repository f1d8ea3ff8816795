package dev.hanbeon.payment.gateway;

import dev.hanbeon.contracts.api.payment.ForeignAmount;
import java.math.BigDecimal;
import org.jspecify.annotations.Nullable;

/**
 * The ledgers count money that is not won in hundredths, so that it is refunded by the same whole-number rules as won.
 * A currency of null is won.
 */
public final class CurrencyUnits {
    private static final int DECIMALS = 2;

    private CurrencyUnits() {}

    public static BigDecimal of(@Nullable String currency, BigDecimal amount) {
        return currency == null ? amount : amount.movePointRight(DECIMALS);
    }

    /** How replies show such money, with 0 in their fields for won. Won gives null. */
    public static @Nullable ForeignAmount asForeign(@Nullable String currency, long units) {
        return currency == null ? null : new ForeignAmount(currency, BigDecimal.valueOf(units, DECIMALS));
    }
}
