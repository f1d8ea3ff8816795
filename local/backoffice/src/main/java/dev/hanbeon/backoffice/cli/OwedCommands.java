package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.inventory.DetectionStatus;
import dev.hanbeon.contracts.api.inventory.DetectionView;
import dev.hanbeon.contracts.api.inventory.FullRefundView;
import dev.hanbeon.contracts.api.order.CompensationStatus;
import dev.hanbeon.contracts.api.order.CompensationView;
import dev.hanbeon.contracts.api.order.OrderRefundView;
import dev.hanbeon.contracts.api.order.PointsWaitView;
import dev.hanbeon.terminal.Column;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** What is owed back: Order's partial refunds, compensations and waits for points, and Inventory's detections. */
public final class OwedCommands {
    private static final String BY_DEFAULT = "Default: those not resolved.";

    private OwedCommands() {}

    @Command(name = "partial-refunds", description = "Partial refunds that Payment or Inventory has not answered.")
    public static final class PartialRefunds {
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

    @Command(name = "points-waits", description = "Orders whose points the wallet has yet to hold, spend or give back.")
    public static final class PointsWaits {

        @Command(description = "List them, oldest first.")
        void list(@Mixin ListCommand command) {
            command.list(
                    command.client().orders().pointsWaits(),
                    List.of(
                            Column.text("Order", PointsWaitView::orderId),
                            Column.text("Step", PointsWaitView::step),
                            Column.count("Points", PointsWaitView::points),
                            Column.count("Given back", PointsWaitView::returned),
                            Column.time("Since", PointsWaitView::since),
                            Column.time("Asks again", PointsWaitView::dueAt)));
        }
    }

    @Command(name = "compensations", description = "Refunds owed on cancelled orders.")
    public static final class Compensations {
        @Command(description = "List them, oldest first.", modelTransformer = StatusOption.class)
        @StatusOption.Of(value = CompensationStatus.class, help = BY_DEFAULT)
        void list(@Mixin ListCommand command) {
            command.list(
                    command.client().orders().compensations(command.status(CompensationStatus.class)),
                    List.of(
                            Column.text("Order", CompensationView::orderId),
                            Column.text("Status", CompensationView::status),
                            Column.time("Detected", CompensationView::detectedAt),
                            Column.time("Asks again", CompensationView::dueAt),
                            Column.time("Resolved", CompensationView::resolvedAt),
                            Column.text("Failure", CompensationView::failureCode)));
        }
    }

    @Command(name = "detections", description = "Charges that met no reserved stock.")
    public static final class Detections {
        @Command(description = "List them, oldest first.", modelTransformer = StatusOption.class)
        @StatusOption.Of(value = DetectionStatus.class, help = BY_DEFAULT)
        void list(@Mixin ListCommand command) {
            command.list(
                    command.client().stock().detections(command.status(DetectionStatus.class)),
                    List.of(
                            Column.text("Order", DetectionView::orderId),
                            Column.text("Status", DetectionView::status),
                            Column.won("Amount", DetectionView::amount),
                            Column.time("Detected", DetectionView::detectedAt),
                            Column.time("Asks again", DetectionView::dueAt),
                            Column.time("Resolved", DetectionView::resolvedAt),
                            Column.text("Failure", FullRefundView::failureCode).within(DetectionView::fullRefund)));
        }
    }
}
