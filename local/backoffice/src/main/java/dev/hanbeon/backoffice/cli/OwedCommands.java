package dev.hanbeon.backoffice.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.terminal.Column;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** The two lists of money that is owed back: Order's compensations and Inventory's detections. */
public final class OwedCommands {
    private static final List<Column<JsonNode>> COLUMNS = List.of(
            Pointer.text("Order", "orderId"),
            Pointer.text("Status", "status"),
            Pointer.won("Amount", "amount"),
            Pointer.time("Detected", "detectedAt"),
            Pointer.time("Asks again", "dueAt"),
            Pointer.time("Resolved", "resolvedAt"),
            Pointer.text("Failure", "failureCode"),
            Pointer.text("Failure", "fullRefund/failureCode"));

    enum Status {
        OPEN,
        REFUND_FAILED,
        RESOLVED
    }

    private OwedCommands() {}

    @Command(name = "compensations", description = "Refunds owed on cancelled orders.", subcommands = ListThem.class)
    public static final class Compensations {}

    @Command(name = "detections", description = "Charges that met no reserved stock.", subcommands = ListThem.class)
    public static final class Detections {}

    @Command(name = "list", description = "List them, oldest first.")
    static final class ListThem extends ListCommand {
        @Option(
                names = "--status",
                paramLabel = "STATUS",
                description = "${COMPLETION-CANDIDATES}. Default: those not resolved.")
        @Nullable
        Status status;

        @Override
        int run() {
            // Each list's route has its command's name.
            return list(Query.with("/admin/" + spec.parent().name(), "status", status), COLUMNS);
        }
    }
}
