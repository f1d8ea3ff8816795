package dev.hanbeon.simulators.toss;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.simulators.http.Outcome.NoReply;
import org.jspecify.annotations.Nullable;

/** What a {@link Fault} shows the caller in place of the real answer. */
public record Symptom(Kind kind, int status, @Nullable String code) {
    public enum Kind {
        ERROR,
        PROXY_ERROR,
        HTML,
        RATE_LIMITED,
        NO_REPLY,
        HANG,
        STALL_AFTER_HEADERS
    }

    public static final Symptom RATE_LIMITED = new Symptom(Kind.RATE_LIMITED, 429, null);
    public static final Symptom NO_REPLY = new Symptom(Kind.NO_REPLY, 0, null);
    public static final Symptom HANG = new Symptom(Kind.HANG, 0, null);
    public static final Symptom STALL_AFTER_HEADERS = new Symptom(Kind.STALL_AFTER_HEADERS, 0, null);

    public Symptom {
        boolean coded = kind == Kind.ERROR || kind == Kind.PROXY_ERROR;
        if (coded && code == null) {
            throw new IllegalArgumentException(kind + " needs a code");
        }
        if ((coded || kind == Kind.HTML) && (status < 200 || status > 599)) {
            throw new IllegalArgumentException(kind + " needs a status from 200 to 599");
        }
    }

    /** Toss's own error, which is remembered under the idempotency key unless it is a 401, 409 or 429. */
    public static Symptom error(int status, String code) {
        return new Symptom(Kind.ERROR, status, code);
    }

    /** The same body from something in front of Toss, so that it is never remembered. */
    public static Symptom proxyError(int status, String code) {
        return new Symptom(Kind.PROXY_ERROR, status, code);
    }

    public static Symptom html(int status) {
        return new Symptom(Kind.HTML, status, null);
    }

    boolean isRemembered() {
        return kind == Kind.ERROR && status != 401 && status != 409 && status != 429;
    }

    Answer answer(Quirks quirks) {
        return switch (kind) {
            case ERROR, PROXY_ERROR -> Answer.error(status, requireNonNull(code), "Scripted fault.");
            case HTML -> Answer.html(status);
            case RATE_LIMITED ->
                quirks.has(Quirk.RATE_LIMIT_BODY_IS_HTML)
                        ? Answer.html(429)
                        : Answer.error(429, "TOO_MANY_REQUESTS", "Too many requests.");
            case NO_REPLY -> Answer.none(NoReply.CLOSE);
            case HANG -> Answer.none(NoReply.HANG);
            case STALL_AFTER_HEADERS -> Answer.none(NoReply.STALL_AFTER_HEADERS);
        };
    }
}
