package dev.hanbeon.contracts.api.payment;

import org.jspecify.annotations.Nullable;

public record RecheckDismissalRequest(
        OperatorEvidence evidence,
        String actor,
        String reason,
        @Nullable Long expectedNotAtToss) {}
