package dev.hanbeon.payment.gateway;

import org.jspecify.annotations.Nullable;

/**
 * What the gateway shows of a virtual account's refunds. It lists each as done once it has accepted it.
 *
 * @param progress one word for all of them, which can lag behind the latest
 * @param account what the buyer entered at the gateway; it is shown only for a short while
 */
public record RefundsByBank(Progress progress, @Nullable BankAccount account) {
    public enum Progress {
        /** There is none, or the word is one that we do not know. */
        UNTOLD,
        UNDER_WAY,
        ARRIVED,
        FAILED
    }
}
