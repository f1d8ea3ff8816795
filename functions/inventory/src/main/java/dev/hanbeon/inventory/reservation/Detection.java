package dev.hanbeon.inventory.reservation;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A charge that met no live reservation, and so must go back.
 *
 * @param amount what was charged, for operators; the request never names it
 * @param slow true once Payment has said that the refund takes days, as that of a deposit does
 */
public record Detection(
        long amount,
        Instant detectedAt,
        @Nullable Instant resolvedAt,
        @Nullable Boolean slow) {
    public static final String WORK_KIND = "detection";
    public static final List<String> UNRESOLVED = List.of(Status.OPEN.name(), Status.REFUND_FAILED.name());

    /** The work list of those that are {@code OPEN} and slow. No gauge reads it, since Payment watches their age. */
    static final String SLOW = "SLOW";

    public Detection(long amount, Instant detectedAt, @Nullable Instant resolvedAt) {
        this(amount, detectedAt, resolvedAt, null);
    }

    public enum Status {
        OPEN,
        REFUND_FAILED,
        RESOLVED
    }
}
