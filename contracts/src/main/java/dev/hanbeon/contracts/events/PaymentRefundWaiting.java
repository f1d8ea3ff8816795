package dev.hanbeon.contracts.events;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which of an order's refunds take days, as those of a deposit do. It is answered by {@code order.wait.noted}.
 *
 * @param sequence of two announcements about one order, the higher holds
 * @param refundIds those that wait for the buyer's account, for the bank, or behind one that does
 * @param accountNeeded absent unless the buyer has to give an account
 * @param fromConsole the won of the order's charge that are on their way back, and that Order did not ask for
 */
public record PaymentRefundWaiting(
        String orderId,
        long sequence,
        List<String> refundIds,
        @Nullable AccountNeeded accountNeeded,
        long fromConsole) implements Event {
    /**
     * @param request counts the times that this order's buyer has been asked
     * @param amount of the refund that first needed it
     * @param providerCode why the last account was refused, if one was
     */
    public record AccountNeeded(
            int request, long amount, @Nullable String providerCode) {}
}
