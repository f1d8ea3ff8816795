package dev.hanbeon.payment.lifecycle;

import io.soabase.recordbuilder.core.RecordBuilder;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** What Order asked us to charge, and how long the buyer has. */
@RecordBuilder
public record Terms(
        String buyerId,
        String orderName,
        long amount,
        long taxFreeAmount,
        String customerKey,
        Instant payableAt,
        Instant payBy,
        int attemptsOpened)
        implements TermsBuilder.With {
    public static final int MAX_ATTEMPTS = 50;

    private static final Duration TIME_FOR_AN_ATTEMPT = Duration.ofMinutes(10);
    private static final Duration TIME_IN_ALL = Duration.ofMinutes(30);

    Terms attemptOpened(Instant now) {
        Instant wanted = Collections.min(List.of(now.plus(TIME_FOR_AN_ATTEMPT), payableAt.plus(TIME_IN_ALL)));
        return with(b -> b.payBy(Collections.max(List.of(payBy, wanted))).attemptsOpened(attemptsOpened + 1));
    }
}
