package dev.hanbeon.backoffice.cli;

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
                            Pointer.text("Order", "orderId"),
                            Pointer.text("Refund", "refundId"),
                            Pointer.won("Amount", "amount"),
                            Pointer.text("Status", "status"),
                            Pointer.text("Restock pending", "restockPending"),
                            Pointer.time("Asked", "createdAt"),
                            Pointer.time("Asks again", "dueAt")));
        }
    }
}
