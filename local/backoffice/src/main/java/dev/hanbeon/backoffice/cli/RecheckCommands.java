package dev.hanbeon.backoffice.cli;

import dev.hanbeon.client.PaymentsApi;
import dev.hanbeon.contracts.api.payment.RecheckDismissalRequest;
import dev.hanbeon.contracts.api.payment.RecheckView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.HelpOrder;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "rechecks", description = "Settled attempts that Toss has not confirmed.")
@HelpOrder({"list", "dismiss"})
public final class RecheckCommands {
    private static final List<Column<RecheckView>> COLUMNS = List.of(
            Column.text("Toss order", RecheckView::tossOrderId),
            Column.text("Order", RecheckView::orderId),
            Column.won("Charge", RecheckView::amount),
            Column.text("Status", RecheckView::status),
            Column.text("Blocks shipping", RecheckView::disputed),
            Column.time("Since", RecheckView::since),
            Column.time("Next step", RecheckView::nextAt),
            Column.text("Not at Toss", RecheckView.Contradiction::kind).within(RecheckView::notAtToss),
            Column.won("Missing", RecheckView.Contradiction::amount).within(RecheckView::notAtToss));

    @Command(description = "List rechecks, oldest first.", modelTransformer = StatusOption.class)
    @StatusOption.Of(value = RecheckView.Status.class, except = "DONE")
    void list(@Mixin ListCommand command) {
        command.list(command.client().payments().rechecks(command.status(RecheckView.Status.class)), COLUMNS);
    }

    @Command(description = "Stop asking Toss about an attempt that was made good elsewhere or written off.")
    void dismiss(
            @Mixin DecisionCommand command,
            @Parameters(paramLabel = "TOSS_ORDER") String tossOrderId,
            @Mixin EvidenceOptions evidence) {
        Optional<RecheckView> seen = openRecheck(command.client().payments(), tossOrderId);
        long missing = seen.map(RecheckView::notAtToss)
                .map(RecheckView.Contradiction::amount)
                .orElse(0L);
        command.confirm("Stop asking Toss about " + tossOrderId + ", and leave our books as they are."
                + (missing > 0 ? " They hold " + Format.won(missing) + " that Toss does not show." : "")
                + (seen.filter(RecheckView::disputed).isPresent() ? " The order can then be shipped." : ""));
        var request =
                new RecheckDismissalRequest(evidence.at(command::now), command.actor(), command.reason(), missing);
        command.show(command.client().payments().dismissRecheck(tossOrderId, request), COLUMNS);
    }

    /** If there is none, the API's refusal of the dismissal says why. */
    private static Optional<RecheckView> openRecheck(PaymentsApi payments, String tossOrderId) {
        return payments.withTossOrderId(tossOrderId).stream()
                .flatMap(hit -> payments.find(hit.orderId()).stream())
                .flatMap(payment -> payment.rechecks().stream())
                .filter(recheck -> recheck.tossOrderId().equals(tossOrderId))
                .findFirst();
    }
}
