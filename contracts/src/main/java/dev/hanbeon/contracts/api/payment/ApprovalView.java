package dev.hanbeon.contracts.api.payment;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One confirmed attempt. Only a lookup's reply has {@code lookup} and {@code tossAnswer}.
 *
 * @param nextAt the lease's end while it is claimed, else the next automatic step
 */
@RecordBuilder
public record ApprovalView(
        String orderId,
        String tossOrderId,
        String paymentKey,
        long amount,
        LedgerStatus status,
        boolean needsOperator,
        long generation,
        Instant since,
        @Nullable Instant nextAt,
        @Nullable Instant lastCallAt,
        @Nullable String lastError,
        @Nullable String failureCode,
        @Nullable FailureCause failureCause,
        @Nullable Instant failedAt,
        @Nullable DepositView deposit,
        @Nullable Lookup lookup,
        @Nullable String tossAnswer)
        implements ApprovalViewBuilder.With {
    public enum FailureCause {
        DECLINED,
        MISCONFIGURED,
        NOT_CHARGED,
        UNRECOGNIZED
    }

    public enum Lookup {
        ANSWERED,
        NO_ANSWER,
        NOT_ASKED,
        UNRECOGNIZED
    }
}
