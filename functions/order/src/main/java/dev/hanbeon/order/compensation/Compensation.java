package dev.hanbeon.order.compensation;

import dev.hanbeon.contracts.api.order.CompensationStatus;
import dev.hanbeon.contracts.api.order.CompensationView;
import dev.hanbeon.contracts.events.OrderCompensationRequested;
import dev.hanbeon.contracts.events.PaymentRefunded;
import dev.hanbeon.contracts.events.RefundOrigin;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.platform.due.Reminder;
import dev.hanbeon.platform.rows.Due;
import dev.hanbeon.platform.rows.RowType;
import dev.hanbeon.platform.rows.Stored;
import dev.hanbeon.platform.rows.Work;
import dev.hanbeon.platform.store.Key;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The debt of a cancelled order that was charged: {@code OPEN}, perhaps {@code REFUND_FAILED}, then {@code RESOLVED}
 * for good. Until then it keeps asking Payment for the refund.
 *
 * @param failureCode why the refund last failed; it stays after the debt is resolved
 * @param slow true once Payment has said that the refund takes days, as that of a deposit does
 */
@RecordBuilder
public record Compensation(
        String orderId,
        Status status,
        Instant detectedAt,
        @Nullable String failureCode,
        @Nullable Instant resolvedAt,
        @Nullable Reminder reminder,
        @Nullable Boolean slow)
        implements Stored, CompensationBuilder.With {
    public static final RowType<Compensation> TYPE = RowType.declare("compensation", 2, Compensation.class);

    /** Its kind in the due and work indexes. */
    public static final String KIND = "compensation";

    public static final List<String> UNRESOLVED = List.of(Status.OPEN.name(), Status.REFUND_FAILED.name());

    /** The work list of those that are {@code OPEN} and slow. No gauge reads it. */
    static final String SLOW = "SLOW";

    public enum Status {
        OPEN,
        REFUND_FAILED,
        RESOLVED
    }

    public static Key keyOf(String orderId) {
        return new Key("order#" + orderId, "compensation");
    }

    static Compensation open(String orderId, Instant now) {
        return new Compensation(orderId, Status.OPEN, now, null, null, Reminder.askedAt(now), null);
    }

    Compensation onRefund(PaymentRefunded refund, Instant now) {
        if (status == Status.RESOLVED || refund.origin() == RefundOrigin.ORPHAN) {
            return this;
        }
        if (refund.leavesNoBalance()) {
            return resolved(now);
        }
        // Another refund's failure leaves its money in the balance, which `full` still returns.
        if (refund.status() == PaymentRefunded.Status.FAILED
                && refund.refundId().equals(PaymentRefunded.FULL)) {
            return withStatus(Status.REFUND_FAILED).withFailureCode(refund.failureCode());
        }
        return this;
    }

    Compensation resolved(Instant now) {
        return withStatus(Status.RESOLVED).withResolvedAt(now).withReminder(null);
    }

    /** Empty unless it is time to ask again. */
    Optional<Compensation> askedAgain(Instant now) {
        return reminder == null || !reminder.isDue(now)
                ? Optional.empty()
                : Optional.of(withReminder(reminder.next(now)));
    }

    OrderCompensationRequested request() {
        return new OrderCompensationRequested(
                orderId, OrderCompensationRequested.Reason.PAID_BUT_CANCELLED, detectedAt);
    }

    public CompensationView view() {
        Instant dueAt = reminder == null ? null : reminder.at();
        return new CompensationView(
                orderId, Enums.as(CompensationStatus.class, status), detectedAt, failureCode, resolvedAt, dueAt, slow);
    }

    @Override
    public Key key() {
        return keyOf(orderId);
    }

    @Override
    public @Nullable Due due() {
        return reminder == null ? null : new Due(KIND, reminder.at());
    }

    @Override
    public Work work() {
        return new Work(KIND, status == Status.OPEN && slow != null ? SLOW : status.name(), detectedAt);
    }
}
