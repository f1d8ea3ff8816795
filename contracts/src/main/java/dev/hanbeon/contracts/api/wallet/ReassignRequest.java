package dev.hanbeon.contracts.api.wallet;

public record ReassignRequest(String fromBuyerId, String buyerId, String actor, String reason) {}
