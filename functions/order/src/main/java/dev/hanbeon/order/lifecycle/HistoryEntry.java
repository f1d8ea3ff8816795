package dev.hanbeon.order.lifecycle;

import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.platform.http.Audit;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One thing that happened to an order. Only operators see these.
 *
 * @param by set if an {@code /admin} request did it
 */
@RecordBuilder
public record HistoryEntry(
        Step step,
        Instant at,
        @Nullable Audit by,
        @Nullable String refundId,
        @Nullable Long amount,
        @Nullable Long points,
        @Nullable String failureCode)
        implements HistoryEntryBuilder.With {
    static final int MAX_ENTRIES = 30;

    public enum Step {
        CREATED,
        PAYABLE,
        PAID,
        RECIPIENT_CHANGED,
        PREPARING,
        /** A parcel that left units to ship. */
        PARCEL_SENT,
        SHIPPED,
        TRACKING_CHANGED,
        DELIVERED,
        CANCELLED,
        /** A charge came to light without making the order {@code PAID}. */
        CHARGED,
        REFUND_REQUESTED,
        REFUND_FAILED,
        REFUND_WITHDRAWN,
        REFUNDED,
        DISPUTED,
        DISPUTE_ENDED,
        POINTS_HELD,
        POINTS_RELEASED,
        /** The wallet has confirmed that spent points are back. */
        POINTS_RETURNED;

        private boolean canRepeat() {
            return switch (this) {
                case CREATED,
                        PAYABLE,
                        PAID,
                        PREPARING,
                        SHIPPED,
                        DELIVERED,
                        CANCELLED,
                        CHARGED,
                        POINTS_HELD,
                        POINTS_RELEASED -> false;
                case RECIPIENT_CHANGED,
                        PARCEL_SENT,
                        TRACKING_CHANGED,
                        REFUND_REQUESTED,
                        REFUND_FAILED,
                        REFUND_WITHDRAWN,
                        REFUNDED,
                        DISPUTED,
                        DISPUTE_ENDED,
                        POINTS_RETURNED -> true;
            };
        }
    }

    static HistoryEntry of(Step step, Instant at) {
        return of(step, at, null);
    }

    static HistoryEntry of(Step step, Audit by) {
        return of(step, by.at(), by);
    }

    static HistoryEntry of(Step step, Instant at, @Nullable Audit by) {
        return new HistoryEntry(step, at, by, null, null, null, null);
    }

    static HistoryEntry ofResult(Step step, Instant at, PaymentRefunded result) {
        String failureCode = step == Step.REFUND_FAILED ? result.failureCode() : null;
        return of(step, at)
                .withRefundId(result.refundId())
                .withAmount(result.amount())
                .withFailureCode(failureCode);
    }

    boolean records(PaymentRefunded failure) {
        return step == Step.REFUND_FAILED
                && failure.refundId().equals(refundId)
                && Objects.equals(failure.failureCode(), failureCode);
    }

    private boolean isBuyersEdit() {
        return step == Step.RECIPIENT_CHANGED && by == null;
    }

    /** A full history loses the oldest of the steps that can repeat, so every change of status stays. */
    List<HistoryEntry> appendedTo(List<HistoryEntry> history) {
        List<HistoryEntry> entries = new ArrayList<>(history);
        if (isBuyersEdit()) {
            // Only the last is kept, or a buyer could push the operators' entries out.
            entries.removeIf(HistoryEntry::isBuyersEdit);
        }
        entries.add(this);
        if (entries.size() > MAX_ENTRIES) {
            entries.stream().filter(entry -> entry.step.canRepeat()).findFirst().ifPresent(entries::remove);
        }
        return List.copyOf(entries);
    }
}
