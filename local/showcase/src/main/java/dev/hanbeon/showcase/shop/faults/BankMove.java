package dev.hanbeon.showcase.shop.faults;

import dev.hanbeon.simulators.toss.SimulatedPayment;
import dev.hanbeon.simulators.toss.TossSimulator;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;

/** What the buyer's bank can do to a virtual account, with no word from the shop. */
public enum BankMove {
    DEPOSIT,
    REVERSE,
    TAKE_REFUND,
    RETURN_REFUND;

    public static List<BankMove> possibleFor(SimulatedPayment account, Instant now) {
        return Arrays.stream(values())
                .filter(move -> move.isPossible(account, now))
                .toList();
    }

    private boolean isPossible(SimulatedPayment account, Instant now) {
        return switch (this) {
            case DEPOSIT -> account.takesDeposit(now);
            case REVERSE -> account.isDeposited() && account.cancels().isEmpty();
            case TAKE_REFUND, RETURN_REFUND ->
                account.cancels().stream()
                        .anyMatch(cancel -> cancel.status() == SimulatedPayment.CancelStatus.IN_PROGRESS);
        };
    }

    SimulatedPayment make(TossSimulator toss, String paymentKey) {
        return switch (this) {
            case DEPOSIT -> toss.deposit(paymentKey);
            case REVERSE -> toss.reverseDeposit(paymentKey);
            case TAKE_REFUND -> toss.endBankRefund(paymentKey, true);
            case RETURN_REFUND -> toss.endBankRefund(paymentKey, false);
        };
    }
}
