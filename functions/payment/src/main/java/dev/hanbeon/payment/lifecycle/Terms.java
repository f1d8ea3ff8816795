package dev.hanbeon.payment.lifecycle;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What Order asked us to charge, and how long the buyer has.
 *
 * @param depositBy set by the order's first virtual account, so that a second one gains no time
 */
@RecordBuilder
public record Terms(
        String buyerId,
        String orderName,
        long amount,
        long taxFreeAmount,
        String customerKey,
        Instant payableAt,
        Instant payBy,
        int attemptsOpened,
        @Nullable Instant depositBy)
        implements TermsBuilder.With {
    public static final int MAX_ATTEMPTS = 50;

    private static final Duration TIME_FOR_AN_ATTEMPT = Duration.ofMinutes(10);
    private static final Duration TIME_IN_ALL = Duration.ofMinutes(30);

    Terms attemptOpened(Instant now) {
        Instant wanted = Collections.min(List.of(now.plus(TIME_FOR_AN_ATTEMPT), payableAt.plus(TIME_IN_ALL)));
        return with(b -> b.payBy(Collections.max(List.of(payBy, wanted))).attemptsOpened(attemptsOpened + 1));
    }

    Terms accountIssued(Instant at, Duration window) {
        Instant deadline = depositBy == null ? at.plus(window) : depositBy;
        return with(b -> b.depositBy(deadline).payBy(Collections.max(List.of(payBy, deadline))));
    }
}
