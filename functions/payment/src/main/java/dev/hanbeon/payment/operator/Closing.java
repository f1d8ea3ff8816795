package dev.hanbeon.payment.operator;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.ErrorCode;
import dev.hanbeon.contracts.api.payment.CloseRequest;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.OperatorEvidence;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.payment.ledger.LedgerState;
import dev.hanbeon.payment.money.TransactionDetails;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.http.Request;
import dev.hanbeon.platform.http.Text;
import dev.hanbeon.platform.rows.Tx;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An operator's word on an unknown outcome. */
public record Closing(CloseRequest asked, OperatorStatement word) {
    public static final String CODE = "CLOSED_BY_OPERATOR";

    public static final Text TRANSACTION_KEY =
            Text.matching("[!-~]{1,64}", "Toss's transactionKey: 1 to 64 ASCII characters, without spaces");

    public static Closing read(Request request, Instant now) {
        CloseRequest asked = request.body(body -> {
            CloseRequest.Outcome outcome = body.choice("outcome", CloseRequest.Outcome.class);
            OperatorEvidence evidence = OperatorStatement.readEvidence(body, now);
            boolean found = outcome == CloseRequest.Outcome.SUCCEEDED;
            return new CloseRequest(
                    outcome,
                    found ? body.text("transactionKey", TRANSACTION_KEY) : null,
                    found ? OperatorStatement.pastTime(body, "transactionAt", now) : null,
                    found ? body.integer("transactionAmount", 1, Long.MAX_VALUE) : null,
                    evidence,
                    body.text("actor", Text.ACTOR),
                    body.text("reason", Text.REASON));
        });
        return new Closing(asked, OperatorStatement.of(request, asked.evidence(), asked.actor(), asked.reason(), now));
    }

    /** The transaction that they found at Toss; null when they found that there is none. */
    public @Nullable TransactionDetails details() {
        Instant at = asked.transactionAt();
        return at == null ? null : TransactionDetails.reported(asked.transactionKey(), at);
    }

    public LedgerStatus outcome() {
        return Enums.as(LedgerStatus.class, asked.outcome());
    }

    public AdminAction.Kind kind() {
        return details() == null ? AdminAction.Kind.CLOSE_AS_FAILED : AdminAction.Kind.CLOSE_AS_SUCCEEDED;
    }

    /** Refuses unless nobody is working on the entry, and the evidence is from when no call could still take effect. */
    public void requireSafe(LedgerState entry, Instant notBefore, Tx tx) {
        if (entry.status() != LedgerState.Status.UNRESOLVED && entry.status() != LedgerState.Status.CLAIMED) {
            throw new Problem(
                    ErrorCode.LEDGER_CONFLICT,
                    "Only an UNRESOLVED row can be closed, and this one is " + entry.status() + ".");
        }
        Instant safeAt = Collections.max(List.of(notBefore, entry.quietFrom(tx.settings())));
        boolean seenTooEarly = asked.evidence().observedAt().isBefore(safeAt);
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
        long amount = requireNonNull(asked.transactionAmount());
        if (amount != expected) {
            throw Problem.about(
                            ErrorCode.LEDGER_CONFLICT,
                            "transactionAmount",
                            "is " + amount + " won, and this row is for " + expected + ". " + advice)
                    .with("expectedAmount", expected);
        }
    }
}
