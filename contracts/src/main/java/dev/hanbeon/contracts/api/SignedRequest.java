package dev.hanbeon.contracts.api;

public record SignedRequest(String actor, String reason) {}
