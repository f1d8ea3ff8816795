package dev.hanbeon.contracts.api.payment;

import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.events.RefundOrigin;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * @param amount absent while a refund of whatever remains is open
 * @param owedAmount of a failed refund, or an open one without an amount: what other refunds have not paid
 * @param foreignAmount for a charge in another currency, whose amounts in won are 0
 * @param queued true while it is {@code REQUESTED} and another refund of its deposit has yet to end
 * @param bounced true while it is {@code FAILED} because a bank turned it away, and Toss holds the money
 * @param methodLimit of a failed refund that the payment's method cannot make
 * @param history left out of lists; the components after it are only in a lookup's reply
 */
@RecordBuilder
public record RefundView(
        String orderId,
        String refundId,
        RefundOrigin origin,
        String tossOrderId,
        String paymentKey,
        @Nullable Long amount,
        @Nullable Long owedAmount,
        @Nullable ForeignAmount foreignAmount,
        LedgerStatus status,
        boolean needsOperator,
        @Nullable Boolean queued,
        long generation,
        Instant since,
        @Nullable Instant askedAt,
        @Nullable Instant nextAt,
        @Nullable Instant lastCallAt,
        @Nullable String lastError,
        @Nullable String failureCode,
        @Nullable MethodLimit methodLimit,
        long tries,
        String idempotencyKey,
        @Nullable Instant settledAt,
        boolean withdrawable,
        @Nullable Boolean bounced,
        List<Failure> failures,
        @Nullable List<HistoryEntry> history,
        @Nullable Lookup lookup,
        @Nullable String lookupError,
        @Nullable AtToss atToss,
        @Nullable NextStep nextStep)
        implements RefundViewBuilder.With {
    public record Failure(Instant at, String code) {}

    public record HistoryEntry(
            Kind kind,
            Instant at,
            @Nullable String code,
            @Nullable AuditView by,
            @Nullable OperatorEvidence evidence) {}

    public enum Kind {
        FAILED,
        RETRY_REFUND,
        CLOSE_AS_FAILED,
        CLOSE_AS_SUCCEEDED,
        PAID_ANOTHER_WAY,
        WITHDRAW_REFUND,
        SUCCEEDED,
        UNRECOGNIZED
    }

    public enum Lookup {
        ANSWERED,
        NO_ANSWER,
        UNRECOGNIZED
    }

    public record AtToss(
            Finding finding,
            @Nullable String status,
            @Nullable Long balance) {}

    public enum Finding {
        REFUNDED,
        NOT_REFUNDED,
        IN_PROGRESS,
        NO_CHARGE,
        UNRECOGNIZED
    }

    public enum NextStep {
        NONE,
        WAIT,
        ASK_AGAIN,
        CLOSE_AS_FAILED,
        RETRY_OR_PAY,
        GIVE_ACCOUNT,
        ASK_TOSS,
        UNRECOGNIZED
    }
}
