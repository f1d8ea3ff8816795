package dev.hanbeon.ops.admin;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.ops.DeadLetterStatus;
import dev.hanbeon.contracts.api.ops.DiscardRequest;
import dev.hanbeon.contracts.api.ops.ReplayRequest;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.ops.ledger.Letter;
import dev.hanbeon.ops.ledger.LetterHistoryEntry;
import dev.hanbeon.ops.ledger.Receipt;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Idempotency;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.ports.Ports;
import dev.hanbeon.platform.store.Keys;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An operator's replay or discard, which can be applied to any number of letters.
 *
 * @param destination for a replay, in place of each letter's origin
 * @param expectedStatus what the operator saw, if they say
 * @param key the request's {@code Idempotency-Key}, or a fresh value
 */
record Action(
        Kind kind,
        Audit audit,
        @Nullable String destination,
        @Nullable DeadLetterStatus expectedStatus,
        String key) {
    enum Kind {
        REPLAY,
        DISCARD
    }

    static Action of(Ports ports, Request request, ReplayRequest asked) {
        Audit audit = new Audit(request.principal(), asked.actor(), asked.reason(), ports.now());
        if (asked.destination() != null && !ports.queue().redrive().consumers().contains(asked.destination())) {
            throw Problem.invalid("destination", "must be " + oneOfTheConsumers(ports));
        }
        return new Action(Kind.REPLAY, audit, asked.destination(), asked.expectedStatus(), keyOf(ports, request));
    }

    static Action of(Ports ports, Request request, DiscardRequest asked) {
        Audit audit = new Audit(request.principal(), asked.actor(), asked.reason(), ports.now());
        return new Action(Kind.DISCARD, audit, null, asked.expectedStatus(), keyOf(ports, request));
    }

    private static String keyOf(Ports ports, Request request) {
        return request.header("Idempotency-Key").isPresent()
                ? Idempotency.requireKey(request)
                : ports.ids().next();
    }

    /** Commits the decision, and sends nothing. */
    Letter commit(Ports ports, String id) {
        Receipt receipt = new Receipt(
                id,
                Keys.digest("request", key),
                Keys.digest(
                        kind.name(),
                        String.valueOf(destination),
                        String.valueOf(audit.actor()),
                        String.valueOf(audit.reason())));
        return ports.transact(tx -> {
            Letter letter = tx.get(Letter.TYPE, Letter.keyOf(id)).orElseThrow(() -> Problem.notFound("dead letter"));
            // A replay can fail and reopen the letter before its request is repeated, so the status cannot tell a
            // repeat.
            Optional<Receipt> earlier = tx.get(Receipt.TYPE, receipt.key());
            if (earlier.isPresent()) {
                if (!earlier.get().equals(receipt)) {
                    throw Problem.about(
                            ErrorCode.IDEMPOTENCY_KEY_REUSED,
                            "Idempotency-Key",
                            "was already used for a different request");
                }
                return letter;
            }
            if (expectedStatus != null && letter.status() != Enums.as(Letter.Status.class, expectedStatus)) {
                throw Problem.about(
                                ErrorCode.CHANGED_MEANWHILE,
                                "expectedStatus",
                                "is stale: the dead letter is " + letter.status())
                        .with("letterStatus", letter.status());
            }
            Optional<Letter.Step> step = kind == Kind.REPLAY
                    ? letter.replayedBy(audit, destinationOf(ports, letter))
                    : letter.discardedBy(audit);
            if (step.isEmpty()) {
                requireRepeat(ports, letter);
            }
            tx.put(receipt);
            // The letter's version settles the race with the sweep, the drain and other operators.
            return step.map(taken -> taken.commitIn(tx)).orElse(letter);
        });
    }

    /** An action that changes nothing succeeds only if it is the one on record. */
    private void requireRepeat(Ports ports, Letter letter) {
        Audit earlier = LetterHistoryEntry.lastDecidedBy(ports.rows(), letter.id());
        if (audit.repeats(earlier)) {
            return;
        }
        Problem refusal = new Problem(
                        ErrorCode.LEDGER_CONFLICT,
                        "The dead letter is already " + letter.status() + ", by "
                                + (earlier == null ? "an automatic replay" : earlier.actor()) + ".")
                .with("letterStatus", letter.status());
        throw earlier == null ? refusal : refusal.with("by", earlier);
    }

    private String destinationOf(Ports ports, Letter letter) {
        String chosen = destination != null ? destination : letter.origin().destination();
        if (chosen == null || !ports.queue().redrive().consumers().contains(chosen)) {
            throw Problem.invalid(
                    "destination", "is required, as this dead letter's origin is not " + oneOfTheConsumers(ports));
        }
        return chosen;
    }

    private static String oneOfTheConsumers(Ports ports) {
        return "one of this deployment's consumers: "
                + String.join(", ", ports.queue().redrive().consumers());
    }
}
