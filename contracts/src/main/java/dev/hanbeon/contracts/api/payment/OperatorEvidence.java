package dev.hanbeon.contracts.api.payment;

import java.time.Instant;

/** What an operator saw, and when. */
public record OperatorEvidence(String description, Instant observedAt) {}
