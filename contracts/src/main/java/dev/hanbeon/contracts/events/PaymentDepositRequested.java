package dev.hanbeon.contracts.events;

import java.time.Instant;

/**
 * A virtual account waits for the buyer's deposit. Nothing answers it.
 *
 * @param reversals above 0 if the bank took a deposit back, so that the buyer has to pay again
 * @param afterPayment whether that deposit had counted, so that the order shows as paid
 */
public record PaymentDepositRequested(
        String orderId,
        String buyerId,
        String orderName,
        long amount,
        int attempt,
        int reversals,
        Instant dueAt,
        boolean afterPayment)
        implements Event {}
