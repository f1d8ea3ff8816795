package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.order.OrderRefundView;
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
                    client().orders().waitingRefunds(),
                    List.of(
                            Column.text("Order", OrderRefundView::orderId),
                            Column.text("Refund", OrderRefundView::refundId),
                            Column.won("Amount", OrderRefundView::amount),
                            Column.text("Status", OrderRefundView::status),
                            Column.text("Restock pending", OrderRefundView::restockPending),
                            Column.time("Asked", OrderRefundView::createdAt),
                            Column.time("Asks again", OrderRefundView::dueAt)));
        }
    }
}
