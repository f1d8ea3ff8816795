package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.order.OrderRefundView;
import dev.hanbeon.terminal.Column;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "partial-refunds", description = "Partial refunds that Payment or Inventory has not answered.")
public final class PartialRefundCommands {
    @Command(description = "List them, oldest first.")
    void list(@Mixin ListCommand command) {
        command.list(
                command.client().orders().waitingRefunds(),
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
