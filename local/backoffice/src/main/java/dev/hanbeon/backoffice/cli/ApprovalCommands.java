package dev.hanbeon.backoffice.cli;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "approvals",
        description = "Charges that are in flight or in doubt.",
        subcommands = {ApprovalCommands.ListThem.class, ApprovalCommands.LookUp.class, ApprovalCommands.Close.class})
public final class ApprovalCommands {
    private static final List<Column<JsonNode>> COLUMNS = List.of(
            Pointer.text("Toss order", "tossOrderId"),
            Pointer.text("Order", "orderId"),
            Pointer.won("Amount", "amount"),
            Pointer.text("Status", "status"),
            Pointer.text("Needs operator", "needsOperator"),
            Pointer.time("Since", "since"),
            Pointer.time("Next step", "nextAt"),
            Pointer.text("Failure", "failureCode"),
            Pointer.text("Last error", "lastError"));

    enum Status {
        CLAIMED,
        UNRESOLVED,
        SUCCEEDED,
        FAILED
    }

    @Command(name = "list", description = "List approvals, oldest first.")
    static final class ListThem extends ListCommand {
        @Option(
                names = "--status",
                paramLabel = "STATUS",
                description = "${COMPLETION-CANDIDATES}. Default: the open ones.")
        @Nullable
        Status status;

        @Override
        int run() {
            return list(Query.with("/admin/approvals", "status", status), COLUMNS);
        }
    }

    @Command(name = "lookup", description = "Ask Toss about an approval now. It never charges.")
    static final class LookUp extends OperatorCommand {
        @Parameters(paramLabel = "TOSS_ORDER")
        String tossOrderId = "";

        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Override
        int run() {
            JsonNode approval = admin().post(
                            path("/admin/approvals/{}/lookup", tossOrderId), signature.bodyOr("Looked up by hand"));
            return print(approval, () -> {
                say(outcome(approval));
                Table.printFields(out(), COLUMNS, approval);
            });
        }

        private static String outcome(JsonNode approval) {
            String answer = approval.path("tossAnswer").asText();
            return switch (approval.path("lookup").asText()) {
                case "ANSWERED" -> "Toss answered " + answer + ".";
                case "NO_ANSWER" -> "Toss gave no answer (" + answer + "), so nothing was learnt.";
                default -> "Toss was not asked, because a worker holds this approval. Look again in a minute.";
            };
        }
    }

    @Command(name = "close", description = "Settle an unresolved approval by hand, with evidence.")
    static final class Close extends CloseCommand {
        @Parameters(paramLabel = "TOSS_ORDER")
        String tossOrderId = "";

        @Override
        int run() {
            return close(path("/admin/approvals/{}", tossOrderId), this::describe, COLUMNS);
        }

        private String describe() {
            JsonNode hit = admin().list(path("/admin/payments?tossOrderId={}", tossOrderId))
                    .findFirst()
                    .orElseThrow(() ->
                            new CommandFailure(Exit.NOT_FOUND, "NOT_FOUND", "No attempt has the id " + tossOrderId + "."));
            return "the charge of " + Format.won(hit.path("amount").asLong()) + " for order "
                    + hit.path("orderId").asText();
        }
    }
}
