package dev.hanbeon.simulators.toss;

/** A payment just after a change, and the PAYMENT_STATUS_CHANGED body that Toss would post for it. */
public record StatusChange(SimulatedPayment payment, String webhookBody) {}
