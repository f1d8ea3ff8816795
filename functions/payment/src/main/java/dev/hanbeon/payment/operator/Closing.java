package dev.hanbeon.payment.operator;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.platform.http.Audit;
import dev.hanbeon.platform.http.Fields;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.rows.Tx;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An operator's word on an unknown outcome.
 *
 * @param trace the transaction that they found at Toss; absent when they found that there is none
 * @param amount what that transaction moved
 */
public record Closing(@Nullable TransactionDetails trace, long amount, AdminAction.Evidence evidence, Audit by) {
    public static final String CODE = "CLOSED_BY_OPERATOR";

    public static final Text TRANSACTION_KEY =
            Text.matching("[!-~]{1,64}", "Toss's transactionKey: 1 to 64 ASCII characters, without spaces");

    private enum Outcome {
        SUCCEEDED,
        FAILED
    }

    public static Closing read(Request request, Instant now) {
        return request.body(body -> {
            Outcome outcome = body.choice("outcome", Outcome.class);
            AdminAction.Evidence evidence = evidence(body, now);
            TransactionDetails trace = outcome == Outcome.FAILED
                    ? null
                    : TransactionDetails.reported(
                            body.text("transactionKey", TRANSACTION_KEY), pastTime(body, "transactionAt", now));
            long amount = trace == null ? 0 : body.integer("transactionAmount", 1, Long.MAX_VALUE);
            return new Closing(trace, amount, evidence, Audit.withReason(request, body, now));
        });
    }

    public static AdminAction.Evidence evidence(Fields body, Instant now) {
        return body.object(
                "evidence",
                fields -> new AdminAction.Evidence(
                        fields.text("description", Text.REASON), pastTime(fields, "observedAt", now)));
    }

    public LedgerState.Status outcome() {
        return trace == null ? LedgerState.Status.FAILED : LedgerState.Status.SUCCEEDED;
    }

    public AdminAction.Kind kind() {
        return trace == null ? AdminAction.Kind.CLOSE_AS_FAILED : AdminAction.Kind.CLOSE_AS_SUCCEEDED;
    }

    public void record(Tx tx, String orderId, String subject) {
        AdminAction.record(tx, orderId, kind(), subject, by, evidence);
    }

    /** Refuses unless nobody is working on the entry, and the evidence is from when no call could still take effect. */
    public void requireSafe(LedgerState entry, Instant notBefore, Tx tx) {
        if (entry.status() != LedgerState.Status.UNRESOLVED && entry.status() != LedgerState.Status.CLAIMED) {
            throw new Problem(
                    ErrorCode.LEDGER_CONFLICT,
                    "Only an UNRESOLVED row can be closed, and this one is " + entry.status() + ".");
        }
        Instant safeAt = Collections.max(List.of(notBefore, entry.quietFrom(tx.settings())));
        boolean seenTooEarly = evidence.observedAt().isBefore(safeAt);
        if (seenTooEarly || !entry.isAdrift(tx.now())) {
            Problem refusal = NotSafeYet.until(
                    "A call to Toss can take effect until " + NotSafeYet.wholeSecond(safeAt)
                            + ". Look at Toss from then on, and give that time as evidence.observedAt.",
                    safeAt,
                    tx.now());
            throw seenTooEarly ? refusal.with("field", "evidence.observedAt") : refusal;
        }
    }

    /** A money entry never changes, so it is written only for the amount that Toss shows under its key. */
    public void requireAmount(long expected, String advice) {
        if (amount != expected) {
            throw Problem.about(
                            ErrorCode.LEDGER_CONFLICT,
                            "transactionAmount",
                            "is " + amount + " won, and this row is for " + expected + ". " + advice)
                    .with("expectedAmount", expected);
        }
    }

    private static Instant pastTime(Fields fields, String name, Instant now) {
        Instant time = fields.time(name);
        if (time.isAfter(now.plusSeconds(5))) {
            throw fields.invalid(name, "must not be in the future").with("latest", now.truncatedTo(ChronoUnit.SECONDS));
        }
        return time;
    }
}
