package dev.hanbeon.contracts.api.payment;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

@RecordBuilder
public record RecheckDismissalRequest(
        OperatorEvidence evidence,
        String actor,
        String reason,
        @Nullable Long expectedNotAtToss) {}
