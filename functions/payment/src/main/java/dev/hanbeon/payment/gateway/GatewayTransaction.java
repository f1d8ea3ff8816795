package dev.hanbeon.payment.gateway;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.payment.toss.ForeignAmount;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.format.DateTimeParseException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One row of Toss's transaction list: a charge or a cancel. Neither the sign nor the status is documented to tell which.
 *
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

    /** A page of the list, or why there is none. */
    public record Listed(
            List<GatewayTransaction> rows, @Nullable String error) {}

    /** @param units of that currency, as the ledgers count them */
    public boolean isFor(@Nullable String inCurrency, long units) {
        return Objects.equals(currency, inCurrency)
                && ForeignAmount.units(currency, amount.abs()).compareTo(BigDecimal.valueOf(units)) == 0;
    }

    /** Whether its payment is in a state that no money has reached. */
    public boolean isUnpaid() {
        return List.of("READY", "IN_PROGRESS", "WAITING_FOR_DEPOSIT", "ABORTED", "EXPIRED")
                .contains(status);
    }

    /** One unreadable row spoils the page: a day must not match because a row was left out. */
    public static Listed parse(JsonNode json) {
        Listed unreadable = new Listed(List.of(), "UNREADABLE_REPLY");
        List<GatewayTransaction> rows = new ArrayList<>();
        for (JsonNode row : json) {
            if (!row.path("transactionKey").isTextual()
                    || !row.path("orderId").isTextual()
                    || !row.path("amount").isNumber()) {
                return unreadable;
            }
            try {
                rows.add(new GatewayTransaction(
                        row.path("transactionKey").asText(),
                        row.path("paymentKey").asText(""),
                        row.path("orderId").asText(),
                        row.path("status").asText(""),
                        ForeignAmount.currencyOf(row),
                        row.path("amount").decimalValue(),
                        OffsetDateTime.parse(row.path("transactionAt").asText(""))
                                .toInstant()));
            } catch (DateTimeParseException e) {
                return unreadable;
            }
        }
        return json.isArray() ? new Listed(List.copyOf(rows), null) : unreadable;
    }
}
