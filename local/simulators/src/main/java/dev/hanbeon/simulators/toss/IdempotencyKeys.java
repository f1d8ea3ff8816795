package dev.hanbeon.simulators.toss;

import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Remembers the first answer under each key. The request's body plays no part. */
final class IdempotencyKeys {
    private static final Duration VALIDITY = Duration.ofDays(15);

    /** Only POST takes a key, so the method needs no place here. */
    record Scope(String key, String authorization, String target) {}

    /** The answer is null while the first call runs. */
    record Use(Instant firstAt, @Nullable Answer answer) {}

    private final Map<Scope, Use> uses = new HashMap<>();
    private final Timekeeper timeline;
    private final Quirks quirks;

    IdempotencyKeys(Timekeeper timeline, Quirks quirks) {
        this.timeline = timeline;
        this.quirks = quirks;
    }

    @Nullable
    Use find(@Nullable Scope scope) {
        return uses.get(scope);
    }

    void start(@Nullable Scope scope, Instant now) {
        if (scope != null) {
            uses.put(scope, new Use(now, null));
        }
    }

    /** Ends a started call. Without an answer to remember, the key is free again. */
    void end(@Nullable Scope scope, @Nullable Answer answer) {
        Use running = uses.remove(scope);
        if (scope == null || running == null || answer == null) {
            return;
        }
        if (answer.status() < 500 || !quirks.has(Quirk.SERVER_ERRORS_ARE_NOT_REPLAYED)) {
            uses.put(scope, new Use(running.firstAt(), answer));
            timeline.schedule(running.firstAt().plus(VALIDITY), unused -> uses.remove(scope));
        }
    }
}
