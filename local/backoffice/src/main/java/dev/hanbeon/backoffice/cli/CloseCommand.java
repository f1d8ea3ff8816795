package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.terminal.Column;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Settles an unresolved row of either ledger by hand. */
abstract class CloseCommand extends OperatorCommand {
    enum Outcome {
        SUCCEEDED,
        FAILED
    }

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

    @Mixin
    Signature.WithReason signature = new Signature.WithReason();

    @Mixin
    Consent consent = new Consent();

    final int close(String row, Supplier<String> description, List<Column<JsonNode>> fields) {
        boolean moved = outcome == Outcome.SUCCEEDED;
        if (moved != (transactionKey != null)
                || moved != (transactionAt != null)
                || moved != (transactionAmount != null)) {
            throw mistake(
                    "--transaction-key, --transaction-at and --transaction-amount are all needed with SUCCEEDED, and refused with FAILED");
        }
        ObjectNode body = evidence.addTo(signature.body(), admin())
                .put("outcome", outcome.name())
                .put("transactionKey", transactionKey)
                .put("transactionAmount", transactionAmount)
                .put(
                        "transactionAt",
                        transactionAt == null
                                ? null
                                : transactionAt.at(admin()::now).toString());
        confirm(consent, "Close " + description.get() + " as " + outcome + ".");
        return show(admin().post(row + "/close", body.removeNulls(), ApiConnection.newKey()), fields);
    }
}
