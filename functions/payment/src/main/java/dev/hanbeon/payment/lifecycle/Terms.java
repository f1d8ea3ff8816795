package dev.hanbeon.payment.lifecycle;

import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.List;

/** What Order asked us to charge, and how long the buyer has. */
public record Terms(
        String buyerId,
        String orderName,
        long amount,
        long taxFreeAmount,
        String customerKey,
        Instant payableAt,
        Instant payBy,
        int attemptsOpened) {
    public static final int MAX_ATTEMPTS = 50;

    private static final Duration TIME_FOR_AN_ATTEMPT = Duration.ofMinutes(10);
    private static final Duration TIME_IN_ALL = Duration.ofMinutes(30);

    Terms withNewAttempt(Instant now) {
        Instant wanted = Collections.min(List.of(now.plus(TIME_FOR_AN_ATTEMPT), payableAt.plus(TIME_IN_ALL)));
        return new Terms(
                buyerId,
                orderName,
                amount,
                taxFreeAmount,
                customerKey,
                payableAt,
                Collections.max(List.of(payBy, wanted)),
                attemptsOpened + 1);
    }
}
