package dev.hanbeon.contracts.api.payment;

import org.jspecify.annotations.Nullable;

public record RefundDecisionRequest(@Nullable Long expectedGeneration, String actor, String reason) {}
