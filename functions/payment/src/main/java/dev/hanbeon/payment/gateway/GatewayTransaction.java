package dev.hanbeon.payment.gateway;

import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One row of the gateway's list: a charge or a refund. Neither the sign nor the status is promised to tell which.
 *
 * @param status of its payment, for {@link Gateway#stateOf}
 * @param currency null for won
 */
public record GatewayTransaction(
        String transactionKey,
        String paymentKey,
        String orderId,
        String status,
        @Nullable String currency,
        BigDecimal amount,
        Instant at) {
    /**
     * A page of the list, or why there is none.
     *
     * @param cursorLost whether the gateway no longer takes the cursor, so that the list has to be read from its start
     */
    public record Listed(
            List<GatewayTransaction> rows, @Nullable String error, boolean cursorLost) {}

    /** @param units of that currency, as the ledgers count them */
    public boolean isFor(@Nullable String inCurrency, long units) {
        return Objects.equals(currency, inCurrency)
                && CurrencyUnits.of(currency, amount.abs()).compareTo(BigDecimal.valueOf(units)) == 0;
    }
}
