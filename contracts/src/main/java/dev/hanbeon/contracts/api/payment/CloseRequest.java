package dev.hanbeon.contracts.api.payment;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

public record CloseRequest(
        Outcome outcome,
        @Nullable String transactionKey,
        @Nullable Instant transactionAt,
        @Nullable Long transactionAmount,
        OperatorEvidence evidence,
        String actor,
        String reason) {
    public enum Outcome {
        SUCCEEDED,
        FAILED
    }
}
