package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.payment.CloseRequest;
import dev.hanbeon.contracts.api.payment.CloseRequest.Outcome;
import java.time.Instant;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Settles an unresolved row of either ledger by hand. */
final class CloseCommand extends DecisionCommand {
    @Option(
            names = "--outcome",
            paramLabel = "OUTCOME",
            required = true,
            description = "What Toss shows: ${COMPLETION-CANDIDATES}.")
    Outcome outcome = Outcome.FAILED;

    @Option(names = "--transaction-key", paramLabel = "KEY", description = "With SUCCEEDED: Toss's transactionKey.")
    @Nullable
    String transactionKey;

    @Option(
            names = "--transaction-at",
            paramLabel = "TIME",
            converter = Times.MomentReader.class,
            description = "With SUCCEEDED: when the money moved.")
    Times.@Nullable Moment transactionAt;

    @Option(
            names = "--transaction-amount",
            paramLabel = "WON",
            converter = Won.class,
            description = "With SUCCEEDED: how much moved, as Toss shows it.")
    @Nullable
    Long transactionAmount;

    @Mixin
    EvidenceOptions evidence = new EvidenceOptions();

    /** The request, once the operator has agreed to it. */
    CloseRequest confirmed(Supplier<String> description) {
        boolean moved = outcome == Outcome.SUCCEEDED;
        if (moved != (transactionKey != null)
                || moved != (transactionAt != null)
                || moved != (transactionAmount != null)) {
            throw mistake(
                    "--transaction-key, --transaction-at and --transaction-amount are all needed with SUCCEEDED, and refused with FAILED");
        }
        Instant movedAt = transactionAt == null ? null : transactionAt.at(this::now);
        CloseRequest request = new CloseRequest(
                outcome,
                transactionKey,
                movedAt,
                transactionAmount,
                evidence.at(this::now),
                signature.actor,
                signature.reason);
        confirm("Close " + description.get() + " as " + outcome + ".");
        return request;
    }
}
