package dev.hanbeon.order.compensation;

import dev.hanbeon.platform.due.Reminder;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A compensation as operators see it. */
public record CompensationViews(
        String orderId,
        Compensation.Status status,
        Instant detectedAt,
        @Nullable String failureCode,
        @Nullable Instant resolvedAt,
        @Nullable Instant dueAt) {
    public static CompensationViews of(Compensation compensation) {
        Reminder reminder = compensation.reminder();
        return new CompensationViews(
                compensation.orderId(),
                compensation.status(),
                compensation.detectedAt(),
                compensation.failureCode(),
                compensation.resolvedAt(),
                reminder == null ? null : reminder.at());
    }
}
