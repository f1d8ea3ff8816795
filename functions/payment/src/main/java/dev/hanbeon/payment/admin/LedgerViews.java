package dev.hanbeon.payment.admin;

import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.payment.ledger.Charge;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.lifecycle.Approval;
import dev.hanbeon.payment.lifecycle.FailedAttempt;
import dev.hanbeon.payment.lifecycle.Payment;
import dev.hanbeon.payment.lifecycle.RefundPart;
import dev.hanbeon.payment.refund.Refund;
import dev.hanbeon.payment.refund.RefundLedger;
import dev.hanbeon.payment.toss.ForeignAmount;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.rows.Due;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Ledger rows as operators see them. */
public final class LedgerViews {
    /** @param nextAt the lease's end while it is claimed, else the next automatic step */
    record ApprovalView(
            String orderId,
            String tossOrderId,
            String paymentKey,
            long amount,
            LedgerState.Status status,
            boolean needsOperator,
            long generation,
            Instant since,
            @Nullable Instant nextAt,
            @Nullable Instant lastCallAt,
            @Nullable String lastError,
            FailedAttempt.@Nullable Cause failureCause,
            @Nullable String failureCode,
            @Nullable Instant failedAt) {}

    /**
     * @param amount absent while a refund of whatever remains is open
     * @param owedAmount of a failed refund, or an open one without an amount: what other refunds have not paid
     * @param foreignAmount for a charge in another currency, whose amounts in won are 0
     */
    public record RefundView(
            String orderId,
            String refundId,
            RefundOrigin origin,
            String tossOrderId,
            String paymentKey,
            @Nullable Long amount,
            @Nullable Long owedAmount,
            @Nullable ForeignAmount foreignAmount,
            LedgerState.Status status,
            boolean needsOperator,
            long generation,
            int tries,
            String idempotencyKey,
            Instant since,
            @Nullable Instant nextAt,
            @Nullable Instant lastCallAt,
            @Nullable String lastError,
            @Nullable String failureCode,
            @Nullable Instant settledAt,
            boolean withdrawable,
            List<FailureView> failures) {}

    public record FailureView(Instant at, String code) {}

    /** An approval cannot be withdrawn. */
    private enum ApprovalStatus {
        REQUESTED,
        CLAIMED,
        UNRESOLVED,
        SUCCEEDED,
        FAILED
    }

    private static final List<String> OPEN = List.of("REQUESTED", "CLAIMED", "UNRESOLVED", LedgerState.NEEDS_OPERATOR);

    private LedgerViews() {}

    public static ApprovalView of(Payment payment) {
        return of(payment.orderId(), payment.confirmed(), null);
    }

    public static ApprovalView of(FailedAttempt failed) {
        return of(failed.orderId(), failed.approval(), failed);
    }

    public static RefundView of(Payment payment, Refund refund) {
        LedgerState entry = refund.entry();
        Optional<Refund.Result> result = Optional.ofNullable(refund.result());
        Long amount = result.map(Refund.Result::amount)
                .or(() -> Optional.ofNullable(refund.part()).map(RefundPart::amount))
                .orElse(null);
        Charge charge = refund.charge();
        long owed = RefundLedger.owed(payment, refund, Long.MAX_VALUE).amount();
        boolean owes = entry.status() == LedgerState.Status.FAILED || amount == null;
        return new RefundView(
                refund.orderId(),
                refund.refundId(),
                refund.origin(),
                charge.tossOrderId(refund.orderId()),
                charge.paymentKey(),
                amount == null ? null : charge.inWon(amount),
                owes ? charge.inWon(owed) : null,
                charge.inForeignMoney(amount == null || owes ? owed : amount),
                entry.status(),
                entry.needsOperator(),
                entry.generation(),
                refund.calls().tries(),
                refund.idempotencyKey(),
                entry.since(),
                // A success still has a next step until Order has heard of it.
                Optional.ofNullable(refund.due()).map(Due::at).orElse(null),
                entry.lastCallAt(),
                entry.lastError(),
                result.map(Refund.Result::failureCode).orElse(null),
                result.map(Refund.Result::at).orElse(null),
                refund.isWithdrawable(),
                refund.allFailures().stream()
                        .map(failure -> new FailureView(failure.at(), failure.code()))
                        .toList());
    }

    /** The approvals' work lists behind a {@code status} parameter. Without one: everything that is not settled. */
    static List<String> lists(Request request) {
        return request.query("status", ApprovalStatus.class)
                .map(LedgerViews::listsOf)
                .orElse(OPEN);
    }

    /** Without a {@code status}: every refund that is unfinished, which a failed one is. */
    public static List<String> refundLists(Request request) {
        return request.query("status", LedgerState.Status.class)
                .map(LedgerViews::listsOf)
                .orElse(Stream.concat(OPEN.stream(), Stream.of("FAILED")).toList());
    }

    private static List<String> listsOf(Enum<?> status) {
        return status.name().equals("UNRESOLVED")
                ? List.of(status.name(), LedgerState.NEEDS_OPERATOR)
                : List.of(status.name());
    }

    private static ApprovalView of(String orderId, Approval approval, @Nullable FailedAttempt failed) {
        LedgerState entry = approval.entry();
        Charge charge = approval.charge();
        return new ApprovalView(
                orderId,
                charge.tossOrderId(orderId),
                charge.paymentKey(),
                charge.amount(),
                entry.status(),
                entry.needsOperator(),
                entry.generation(),
                entry.since(),
                entry.nextAt(),
                entry.lastCallAt(),
                entry.lastError(),
                failed == null ? null : failed.cause(),
                failed == null ? null : failed.code(),
                failed == null ? null : failed.at());
    }
}
