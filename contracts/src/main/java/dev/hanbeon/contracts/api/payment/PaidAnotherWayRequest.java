package dev.hanbeon.contracts.api.payment;

import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * The evidence's {@code observedAt} becomes the time of the money entry.
 *
 * @param refundedMeanwhile what the operator knows Toss to have refunded since the failure, for something else
 */
@RecordBuilder
public record PaidAnotherWayRequest(
        @Nullable Long amount,
        @Nullable Long refundedMeanwhile,
        @Nullable Long expectedGeneration,
        OperatorEvidence evidence,
        String actor,
        String reason) {}
