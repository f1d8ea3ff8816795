package dev.hanbeon.showcase.story;

import dev.hanbeon.simulators.toss.Books;
import dev.hanbeon.simulators.toss.CallRecord;
import dev.hanbeon.simulators.toss.Card;
import dev.hanbeon.simulators.toss.SimulatedPayment;
import java.util.Optional;

/** What a call changed at Toss. For a virtual account, neither a confirm nor a cancel moves money at once. */
public enum CallEffect {
    CHARGED,
    REFUNDED,
    ACCOUNT_ISSUED,
    ACCOUNT_CLOSED,
    REFUND_ACCEPTED;

    public static Optional<CallEffect> of(CallRecord call, Books books) {
        // A decline changes a payment too, but has a code.
        if (!call.acted() || call.code() != null) {
            return Optional.empty();
        }
        Optional<SimulatedPayment> account = Optional.ofNullable(call.paymentKey())
                .flatMap(books::payment)
                .filter(payment -> payment.card().equals(Card.VIRTUAL_ACCOUNT));
        return switch (call.operation()) {
            case CONFIRM -> Optional.of(account.isPresent() ? ACCOUNT_ISSUED : CHARGED);
            case CANCEL ->
                Optional.of(account.map(payment -> payment.isDeposited() ? REFUND_ACCEPTED : ACCOUNT_CLOSED)
                        .orElse(REFUNDED));
            default -> Optional.empty();
        };
    }
}
