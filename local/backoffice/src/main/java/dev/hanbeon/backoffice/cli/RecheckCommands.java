package dev.hanbeon.backoffice.cli;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "rechecks",
        description = "Settled attempts that Toss has not confirmed.",
        subcommands = {RecheckCommands.ListThem.class, RecheckCommands.Dismiss.class})
public final class RecheckCommands {
    private static final List<Column<JsonNode>> COLUMNS = List.of(
            Pointer.text("Toss order", "tossOrderId"),
            Pointer.text("Order", "orderId"),
            Pointer.won("Charge", "amount"),
            Pointer.text("Status", "status"),
            Pointer.text("Blocks shipping", "disputed"),
            Pointer.time("Since", "since"),
            Pointer.time("Next step", "nextAt"),
            Pointer.text("Not at Toss", "notAtToss/kind"),
            Pointer.won("Missing", "notAtToss/amount"));

    enum Status {
        WAITING,
        CONTRADICTED
    }

    @Command(name = "list", description = "List rechecks, oldest first.")
    static final class ListThem extends ListCommand {
        @Option(names = "--status", paramLabel = "STATUS", description = "${COMPLETION-CANDIDATES}.")
        @Nullable
        Status status;

        @Override
        int run() {
            return list(Query.with("/admin/rechecks", "status", status), COLUMNS);
        }
    }

    @Command(
            name = "dismiss",
            description = "Stop asking Toss about an attempt that was made good elsewhere or written off.")
    static final class Dismiss extends OperatorCommand {
        @Parameters(paramLabel = "TOSS_ORDER")
        String tossOrderId = "";

        @Mixin
        EvidenceOptions evidence = new EvidenceOptions();

        @Mixin
        Signature.WithReason signature = new Signature.WithReason();

        @Mixin
        Consent consent = new Consent();

        @Override
        int run() {
            JsonNode seen = openRecheck();
            long missing = seen.at("/notAtToss/amount").asLong();
            confirm(
                    consent,
                    "Stop asking Toss about " + tossOrderId + ", and leave our books as they are."
                            + (missing > 0 ? " They hold " + Format.won(missing) + " that Toss does not show." : "")
                            + (seen.path("disputed").asBoolean() ? " The order can then be shipped." : ""));
            return show(
                    admin().post(
                                    path("/admin/rechecks/{}/dismiss", tossOrderId),
                                    evidence.addTo(signature.body().put("expectedNotAtToss", missing), admin())),
                    COLUMNS);
        }

        /** A missing node if there is none, which the dismissal then explains. */
        private JsonNode openRecheck() {
            return admin().list(path("/admin/payments?tossOrderId={}", tossOrderId))
                    .flatMap(hit -> admin().get(path(
                                    "/admin/payments/{}", hit.path("orderId").asText()))
                            .path("rechecks")
                            .valueStream())
                    .filter(recheck -> recheck.path("tossOrderId").asText().equals(tossOrderId))
                    .findFirst()
                    .orElse(MissingNode.getInstance());
        }
    }
}
