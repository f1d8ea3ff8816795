package dev.hanbeon.payment.toss;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.contracts.api.payment.PaymentMethod;
import dev.hanbeon.payment.gateway.BankAccount;
import dev.hanbeon.payment.gateway.PaidWith;
import dev.hanbeon.payment.gateway.RefundsByBank;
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

    static @Nullable RefundsByBank refundsByBank(JsonNode payment) {
        if (!payment.hasNonNull("virtualAccount")) {
            return null;
        }
        RefundsByBank.Progress progress =
                switch (payment.at("/virtualAccount/refundStatus").asText("")) {
                    case "PENDING" -> RefundsByBank.Progress.UNDER_WAY;
                    case "COMPLETED" -> RefundsByBank.Progress.ARRIVED;
                    case "FAILED", "PARTIAL_FAILED" -> RefundsByBank.Progress.FAILED;
                    default -> RefundsByBank.Progress.UNTOLD;
                };
        JsonNode entered = payment.at("/virtualAccount/refundReceiveAccount");
        String bank = entered.path("bankCode").asText("");
        String number = entered.path("accountNumber").asText("").replace("-", "");
        String holder = entered.path("holderName").asText("");
        // One that Toss shows masked or in part is of no use.
        boolean whole = !bank.isBlank() && number.matches("[0-9]{6,20}") && !holder.isBlank() && !holder.contains("*");
        return new RefundsByBank(progress, whole ? new BankAccount(bank, number, holder) : null);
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
