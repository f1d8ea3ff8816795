package dev.hanbeon.contracts.events;

/** Wakes one endpoint's sender, so that a delivery need not wait for a sweep. */
public record WebhookRequested(String orderId, String endpoint, String deliveryId) implements Event {}
