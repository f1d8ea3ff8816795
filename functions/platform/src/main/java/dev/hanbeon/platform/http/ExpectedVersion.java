package dev.hanbeon.platform.http;

import org.jspecify.annotations.Nullable;

/** The optional {@code expectedVersion} of a PUT, which stops an edit from undoing one that its sender never saw. */
public final class ExpectedVersion {
    private static final String FIELD = "expectedVersion";
    private static final long MAX = 1_000_000_000_000L;

    private ExpectedVersion() {}

    public static @Nullable Long read(Fields body) {
        return body.optionalInteger(FIELD, 0, MAX);
    }

    /**
     * The version to store, or a refusal. A repeat of the latest edit is accepted, as its reply may have been lost.
     *
     * @param expected 0 for "must not exist yet", and null if the sender does not care
     * @param current 0 if there is no row
     * @param unchanged whether the row already says what the request says
     */
    public static long next(@Nullable Long expected, long current, boolean unchanged) {
        if (expected != null && expected != current && !(unchanged && expected + 1 == current)) {
            throw Problem.changedMeanwhile(FIELD, "version", current);
        }
        return unchanged ? current : current + 1;
    }
}
