package dev.hanbeon.order.lifecycle;

/**
 * Payment's latest word on whether a refund waits for the buyer's bank account. It stays afterwards, so that an older
 * message cannot ask again.
 *
 * @param request the last request for an account that the buyer was told of, or 0
 * @param fromConsole the won that are on their way back from Toss's console, and are not counted as refunded yet
 */
public record RefundWait(long sequence, boolean needsAccount, int request, long fromConsole) {
    static final RefundWait NONE = new RefundWait(0, false, 0, 0);
}
