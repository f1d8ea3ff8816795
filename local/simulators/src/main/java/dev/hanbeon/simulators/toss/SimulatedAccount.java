package dev.hanbeon.simulators.toss;

import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;

/**
 * The virtual account of a payment. The deposit that stands, if any, is the payment's charge.
 *
 * @param reversals the deposits that the bank took back, oldest first
 */
public record SimulatedAccount(Instant dueAt, List<Reversal> reversals) {
    public record Reversal(SimulatedPayment.Charge deposit, String transactionKey, Instant at) {}

    SimulatedAccount with(Reversal reversal) {
        return new SimulatedAccount(
                dueAt, Stream.concat(reversals.stream(), Stream.of(reversal)).toList());
    }
}
