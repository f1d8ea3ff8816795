package dev.hanbeon.contracts.api.payment;

public record PauseRequest(boolean paused, String actor, String reason) {}
