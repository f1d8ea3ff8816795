package dev.hanbeon.payment.ledger;

import dev.hanbeon.contracts.api.payment.ForeignAmount;
import dev.hanbeon.payment.gateway.CurrencyUnits;
import dev.hanbeon.payment.gateway.GatewayAnswer;
import dev.hanbeon.payment.gateway.GatewayPayment;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One attempt as Toss knows it: what we asked it to charge, and under which key.
 *
 * @param currency null for won. Only an orphan can have another, and its amounts are then in hundredths.
 */
public record Charge(
        int attempt,
        String paymentKey,
        long amount,
        @Nullable String currency) {
    public Charge(int attempt, String paymentKey, long amount) {
        this(attempt, paymentKey, amount, null);
    }

    /** What a reply or an event may give in won for a part of this charge. */
    public long inWon(long part) {
        return currency == null ? part : 0;
    }

    public @Nullable ForeignAmount inForeignMoney(long part) {
        return CurrencyUnits.asForeign(currency, part);
    }

    public String tossOrderId(String orderId) {
        return new AttemptId(orderId, attempt).tossOrderId();
    }

    /** Whether a reply is about this attempt at all. Its amount may still differ. */
    public boolean isNamedBy(String orderId, GatewayPayment shown) {
        return shown.paymentKey().equals(paymentKey) && shown.orderId().equals(tossOrderId(orderId));
    }

    /** The payment in an answer, if it is about this attempt. */
    public Optional<GatewayPayment> namedIn(String orderId, GatewayAnswer answer) {
        return answer instanceof GatewayAnswer.Shown shown && isNamedBy(orderId, shown.payment())
                ? Optional.of(shown.payment())
                : Optional.empty();
    }

    /** The payment in an answer, if it is this very charge: our order id, key, amount and currency, and money moved. */
    public Optional<GatewayPayment> shownIn(String orderId, GatewayAnswer answer) {
        return namedIn(orderId, answer)
                .filter(shown -> shown.totalAmount() == amount && Objects.equals(shown.currency(), currency))
                .filter(GatewayPayment::wasCharged);
    }
}
