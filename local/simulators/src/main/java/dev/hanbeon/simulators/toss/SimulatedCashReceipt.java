package dev.hanbeon.simulators.toss;

import java.time.Instant;

/**
 * The issue of a cash receipt through the API, or a cancel of one, as the books hold it.
 *
 * @param sequence its place among all of them, from 1
 * @param issueKey the key of the receipt that it issues or cancels
 */
public record SimulatedCashReceipt(
        int sequence,
        String receiptKey,
        String issueKey,
        boolean cancel,
        String orderId,
        String type,
        String identityNumber,
        long amount,
        long taxFreeAmount,
        Instant at) {
    /** Negative for a cancel. */
    public long signedAmount() {
        return cancel ? -amount : amount;
    }
}
