package dev.hanbeon.payment.toss;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.payment.gateway.GatewaySettlement;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;

/**
 * Reads a page of Toss's settlements. The fee is taken as the amount less the payout, because the fields that state it
 * differ between versions of the API: one {@code fee} or a list of {@code fees}, as numbers or as text.
 */
final class TossSettlements {
    private TossSettlements() {}

    static GatewaySettlement.Listed failed(String error) {
        return new GatewaySettlement.Listed(List.of(), false, error);
    }

    /** One unreadable row spoils the page: a day must not look settled because a row was left out. */
    static GatewaySettlement.Listed page(JsonNode json, int size) {
        try {
            if (!json.isArray()) {
                return failed("UNREADABLE_REPLY");
            }
            List<GatewaySettlement> rows = json.valueStream()
                    .filter(row -> row.path("currency").asText("KRW").matches("KRW|") && row.hasNonNull("paidOutDate"))
                    .map(TossSettlements::settlement)
                    .toList();
            return new GatewaySettlement.Listed(rows, json.size() < size, null);
        } catch (IllegalArgumentException | ArithmeticException | DateTimeException e) {
            return failed("UNREADABLE_REPLY");
        }
    }

    private static GatewaySettlement settlement(JsonNode row) {
        long amount = won(row.path("amount"));
        // Only one example shows that a cancel's figures are negative.
        int sign = row.hasNonNull("cancel") && amount > 0 ? -1 : 1;
        JsonNode cancelKey = row.at("/cancel/transactionKey");
        return new GatewaySettlement(
                text(cancelKey.isTextual() ? cancelKey : row.path("transactionKey")),
                row.path("paymentKey").asText(""),
                text(row.path("orderId")),
                PaymentMethod.named(row.path("method").asText("")),
                sign * amount,
                sign * won(row.path("payOutAmount")),
                row.hasNonNull("vat") ? sign * won(row.path("vat")) : 0,
                LocalDate.parse(text(row.path("paidOutDate"))));
    }

    private static String text(JsonNode value) {
        if (!value.isTextual() || value.textValue().isEmpty()) {
            throw new IllegalArgumentException("A text is missing");
        }
        return value.textValue();
    }

    private static long won(JsonNode amount) {
        return new BigDecimal(amount.asText()).longValueExact();
    }
}
