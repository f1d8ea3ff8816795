package dev.hanbeon.platform.http;

import dev.hanbeon.contracts.api.AuditView;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Who made an {@code /admin} write.
 *
 * @param principal from the authorizer
 * @param actor the person, as the caller names them
 */
public record Audit(
        String principal, @Nullable String actor, @Nullable String reason, Instant at) {
    /** For a write that needs no actor. */
    public static Audit of(Request request, Instant now) {
        return new Audit(request.principal(), null, null, now);
    }

    /** Reads the optional {@code actor} and {@code reason} of a body. */
    public static Audit optional(Request request, Fields body, Instant now) {
        return new Audit(
                request.principal(),
                body.optionalText("actor", Text.ACTOR),
                body.optionalText("reason", Text.REASON),
                now);
    }

    /** Reads a required {@code actor} and a required {@code reason}. */
    public static Audit withReason(Request request, Fields body, Instant now) {
        return new Audit(request.principal(), body.text("actor", Text.ACTOR), body.text("reason", Text.REASON), now);
    }

    /** Whether the same person gave the same reason, which is how the repeat of an action is recognised. */
    public boolean repeats(@Nullable Audit earlier) {
        return earlier != null && Objects.equals(actor, earlier.actor) && Objects.equals(reason, earlier.reason);
    }

    public AuditView view() {
        return new AuditView(principal, actor, reason, at);
    }
}
