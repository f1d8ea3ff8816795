package dev.hanbeon.backoffice.cli;

import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.order.ErasureRequest;
import dev.hanbeon.contracts.api.order.ErasureStatus;
import dev.hanbeon.contracts.api.order.ErasureView;
import dev.hanbeon.contracts.events.UnderWay;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.HelpOrder;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "erasures", description = "Removals of a buyer's personal data.")
@HelpOrder({"start", "show", "list"})
public final class ErasureCommands {

    private static final List<Column<ErasureView>> COLUMNS = List.of(
            Column.text("Erasure", ErasureView::erasureId),
            Column.text("Status", ErasureView::status),
            Column.text("Buyer", ErasureView::buyerId),
            Column.count("Orders erased", ErasureView::ordersErased),
            Column.text("Awaiting", erasure -> String.join(", ", erasure.awaiting())),
            Column.time("Requested", AuditView::at).within(ErasureView::requestedBy),
            Column.text("By", AuditView::actor).within(ErasureView::requestedBy),
            Column.time("Next step", ErasureView::nextAt),
            Column.time("Ended", ErasureView::endedAt));

    private static final List<Column<UnderWay>> UNDER_WAY = List.of(
            Column.text("Under way", UnderWay::kind),
            Column.text("Order", UnderWay::orderId),
            Column.text("Purchase", UnderWay::purchaseId),
            Column.count("Points", UnderWay::points),
            Column.time("Until", UnderWay::until));

    @Command(description = "Remove a buyer's id, recipients and metadata in every service. It cannot be undone.")
    void start(@Mixin DecisionCommand command, @Parameters(paramLabel = "BUYER") String buyerId) {
        HanbeonClient client = command.client();
        boolean hasOrders =
                !client.orders().ofBuyer(buyerId).page(1, null).items().isEmpty();
        command.confirm("Erase the personal data of " + buyerId + " for good."
                + (hasOrders ? "" : " No order has this buyer."));
        ErasureView erasure = client.erasures().start(new ErasureRequest(buyerId, command.actor(), command.reason()));
        command.show(erasure, COLUMNS, erasure.underWay(), UNDER_WAY);
        command.note("Payment or the wallet may still refuse it. Follow it with: hanbeon erasures show "
                + erasure.erasureId());
    }

    @Command(description = "Show how far an erasure has come, and what holds it up.")
    void show(@Mixin OperatorCommand command, @Parameters(paramLabel = "ERASURE") String erasureId) {
        ErasureView erasure = command.client().erasures().get(erasureId);
        command.show(erasure, COLUMNS, erasure.underWay(), UNDER_WAY);
    }

    @Command(description = "List erasures, oldest first.", modelTransformer = StatusOption.class)
    @StatusOption.Of(ErasureStatus.class)
    void list(@Mixin ListCommand command) {
        command.list(command.client().erasures().list(command.status(ErasureStatus.class)), COLUMNS);
    }
}
