package dev.hanbeon.payment.operator;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.platform.http.Problem;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;

/** Refuses an operator's action, and says when it will be safe. */
public final class NotSafeYet {
    private NotSafeYet() {}

    /** People type whole seconds, so a limit is named as the first one that passes it. */
    public static Instant wholeSecond(Instant limit) {
        return limit.plusNanos(999_999_999).truncatedTo(ChronoUnit.SECONDS);
    }

    public static Problem until(String detail, Instant limit, Instant now) {
        Instant safeAt = wholeSecond(limit);
        return new Problem(ErrorCode.NOT_SAFE_YET, detail)
                .with("safeAt", safeAt)
                .retryAfter(Duration.between(now, safeAt));
    }
}
