package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.payment.RecheckDismissalRequest;
import dev.hanbeon.contracts.api.payment.RecheckView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "rechecks",
        description = "Settled attempts that Toss has not confirmed.",
        subcommands = {RecheckCommands.ListThem.class, RecheckCommands.Dismiss.class})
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

    @Command(name = "list", description = "List rechecks, oldest first.")
    static final class ListThem extends StatusListCommand<RecheckView.Status> {
        ListThem() {
            super(List.of(RecheckView.Status.WAITING, RecheckView.Status.CONTRADICTED), "");
        }

        @Override
        int run() {
            return list(client().payments().rechecks(status()), COLUMNS);
        }
    }

    @Command(
            name = "dismiss",
            description = "Stop asking Toss about an attempt that was made good elsewhere or written off.")
    static final class Dismiss extends DecisionCommand {
        @Parameters(paramLabel = "TOSS_ORDER")
        String tossOrderId = "";

        @Mixin
        EvidenceOptions evidence = new EvidenceOptions();

        @Override
        int run() {
            Optional<RecheckView> seen = openRecheck();
            long missing = seen.map(RecheckView::notAtToss)
                    .map(RecheckView.Contradiction::amount)
                    .orElse(0L);
            confirm("Stop asking Toss about " + tossOrderId + ", and leave our books as they are."
                    + (missing > 0 ? " They hold " + Format.won(missing) + " that Toss does not show." : "")
                    + (seen.filter(RecheckView::disputed).isPresent() ? " The order can then be shipped." : ""));
            RecheckDismissalRequest request =
                    new RecheckDismissalRequest(evidence.at(this::now), signature.actor, signature.reason, missing);
            return show(client().payments().dismissRecheck(tossOrderId, request), COLUMNS);
        }

        /** If there is none, the API's refusal of the dismissal says why. */
        private Optional<RecheckView> openRecheck() {
            return client().payments().withTossOrderId(tossOrderId).stream()
                    .flatMap(hit -> client().payments().find(hit.orderId()).stream())
                    .flatMap(payment -> payment.rechecks().stream())
                    .filter(recheck -> recheck.tossOrderId().equals(tossOrderId))
                    .findFirst();
        }
    }
}
