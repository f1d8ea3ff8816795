package dev.hanbeon.payment.toss;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.payment.gateway.PaidWith;
import java.time.Duration;
import java.time.Instant;
import java.time.YearMonth;
import java.time.ZoneOffset;
import org.jspecify.annotations.Nullable;

/** Reads what Toss's Payment object says of its method. The buyer's phone, card and identity numbers are not read. */
final class TossMethods {
    private static final ZoneOffset KOREA = ZoneOffset.ofHours(9);
    private static final Duration TIME_TO_REFUND_A_TRANSFER = Duration.ofDays(180);

    private TossMethods() {}

    static PaidWith paidWith(JsonNode payment) {
        String receiptUrl = payment.at("/receipt/url").textValue();
        return new PaidWith(
                payment.path("method").textValue(),
                payment.at("/easyPay/provider").textValue(),
                receiptUrl == null ? payment.at("/mobilePhone/receiptUrl").textValue() : receiptUrl,
                cashReceiptUrl(payment));
    }

    /** No reply states this time, so it is worked out from the rules that Toss publishes. */
    static @Nullable Instant refundableUntil(JsonNode payment, @Nullable Instant approvedAt) {
        if (approvedAt == null) {
            return null;
        }
        return switch (PaymentMethod.named(payment.path("method").asText(""))) {
            case MOBILE_PHONE ->
                YearMonth.from(approvedAt.atOffset(KOREA))
                        .plusMonths(1)
                        .atDay(1)
                        .atStartOfDay()
                        .toInstant(KOREA);
            case TRANSFER -> approvedAt.plus(TIME_TO_REFUND_A_TRANSFER);
            default -> null;
        };
    }

    /** The history holds the receipt's cancels too, in no order. */
    private static @Nullable String cashReceiptUrl(JsonNode payment) {
        String current = payment.at("/cashReceipt/receiptUrl").textValue();
        return current != null
                ? current
                : payment.path("cashReceipts")
                        .valueStream()
                        .filter(receipt ->
                                receipt.path("transactionType").asText().equals("CONFIRM")
                                        && !receipt.path("issueStatus").asText().equals("FAILED"))
                        .findFirst()
                        .map(receipt -> receipt.path("receiptUrl").textValue())
                        .orElse(null);
    }
}
