package dev.hanbeon.simulators.toss;

import org.jspecify.annotations.Nullable;

/**
 * A payment just after a change, and what Toss would post for it.
 *
 * @param webhookBody the PAYMENT_STATUS_CHANGED
 * @param depositCallbackBody the DEPOSIT_CALLBACK, for a virtual account
 */
public record StatusChange(
        SimulatedPayment payment,
        String webhookBody,
        @Nullable String depositCallbackBody) {}
