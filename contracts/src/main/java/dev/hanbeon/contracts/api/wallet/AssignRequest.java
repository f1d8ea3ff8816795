package dev.hanbeon.contracts.api.wallet;

public record AssignRequest(String buyerId, String actor, String reason) {}
