package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.inventory.DetectionStatus;
import dev.hanbeon.contracts.api.inventory.DetectionView;
import dev.hanbeon.contracts.api.inventory.FullRefundView;
import dev.hanbeon.contracts.api.order.CompensationStatus;
import dev.hanbeon.contracts.api.order.CompensationView;
import dev.hanbeon.contracts.json.Enums;
import dev.hanbeon.terminal.Column;
import java.util.List;
import picocli.CommandLine.Command;

/** The two lists of money that is owed back: Order's compensations and Inventory's detections. */
public final class OwedCommands {
    private static final String BY_DEFAULT = "Default: those not resolved.";

    private OwedCommands() {}

    @Command(
            name = "compensations",
            description = "Refunds owed on cancelled orders.",
            subcommands = ListCompensations.class)
    public static final class Compensations {}

    @Command(
            name = "detections",
            description = "Charges that met no reserved stock.",
            subcommands = ListDetections.class)
    public static final class Detections {}

    @Command(name = "list", description = "List them, oldest first.")
    static final class ListCompensations extends StatusListCommand<CompensationStatus> {
        ListCompensations() {
            super(Enums.known(CompensationStatus.class), BY_DEFAULT);
        }

        @Override
        int run() {
            return list(
                    client().orders().compensations(status()),
                    List.of(
                            Column.text("Order", CompensationView::orderId),
                            Column.text("Status", CompensationView::status),
                            Column.time("Detected", CompensationView::detectedAt),
                            Column.time("Asks again", CompensationView::dueAt),
                            Column.time("Resolved", CompensationView::resolvedAt),
                            Column.text("Failure", CompensationView::failureCode)));
        }
    }

    @Command(name = "list", description = "List them, oldest first.")
    static final class ListDetections extends StatusListCommand<DetectionStatus> {
        ListDetections() {
            super(Enums.known(DetectionStatus.class), BY_DEFAULT);
        }

        @Override
        int run() {
            return list(
                    client().stock().detections(status()),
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
