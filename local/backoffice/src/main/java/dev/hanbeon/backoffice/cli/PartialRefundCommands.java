package dev.hanbeon.backoffice.cli;

import dev.hanbeon.terminal.Column;
import java.util.List;
import picocli.CommandLine.Command;

@Command(
        name = "partial-refunds",
        description = "Partial refunds that Payment or Inventory has not answered.",
        subcommands = PartialRefundCommands.ListThem.class)
public final class PartialRefundCommands {
    @Command(name = "list", description = "List them, oldest first.")
    static final class ListThem extends ListCommand {
        @Override
        int run() {
            return list(
                    "/admin/partial-refunds",
                    List.of(
                            Column.text("Order", "orderId"),
                            Column.text("Refund", "refundId"),
                            Column.won("Amount", "amount"),
                            Column.text("Status", "status"),
                            Column.text("Restock pending", "restockPending"),
                            Column.time("Asked", "createdAt"),
                            Column.time("Asks again", "dueAt")));
        }
    }
}
