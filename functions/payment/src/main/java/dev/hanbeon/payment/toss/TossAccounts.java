package dev.hanbeon.payment.toss;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.payment.gateway.GatewayAccount;
import dev.hanbeon.platform.store.Keys;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import org.jspecify.annotations.Nullable;

/** Reads what Toss says of a virtual account. The buyer's and the depositor's names are not read. */
final class TossAccounts {
    /** The reason of the cancel that closes an unpaid account. Toss shows it again. */
    static final String CLOSING_REASON = "입금 전 가상계좌 해지";

    private static final DateTimeFormatter DUE_DATE = DateTimeFormatter.ISO_DATE_TIME.withZone(TossClient.KOREA);

    private TossAccounts() {}

    static @Nullable GatewayAccount of(JsonNode payment) {
        JsonNode account = payment.path("virtualAccount");
        String bankCode = account.path("bankCode").asText("");
        String number = account.path("accountNumber").asText("");
        return bankCode.isEmpty() || number.isEmpty()
                ? null
                : new GatewayAccount(bankCode, number, dueAt(account), secretDigest(payment));
    }

    static @Nullable String secretDigest(JsonNode json) {
        String secret = json.path("secret").textValue();
        return secret == null ? null : Keys.digest(secret);
    }

    /**
     * Whether it holds no deposit, though {@code approvedAt} may still show one that the bank took back. Our closing
     * names no refund account, so it passes only while nothing is paid in.
     */
    static boolean isUnpaid(JsonNode payment) {
        return payment.path("status").asText().equals("WAITING_FOR_DEPOSIT")
                || payment.path("cancels").findValuesAsText("cancelReason").contains(CLOSING_REASON);
    }

    private static @Nullable Instant dueAt(JsonNode account) {
        try {
            return DUE_DATE.parse(account.path("dueDate").asText(""), Instant::from);
        } catch (DateTimeParseException e) {
            // Our own deadline then stands alone.
            return null;
        }
    }
}
