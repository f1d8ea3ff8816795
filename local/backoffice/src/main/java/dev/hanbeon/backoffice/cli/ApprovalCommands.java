package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.PaymentHitView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.Table;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "approvals",
        description = "Charges that are in flight or in doubt.",
        subcommands = {ApprovalCommands.ListThem.class, ApprovalCommands.LookUp.class, ApprovalCommands.Close.class})
public final class ApprovalCommands {
    private static final List<Column<ApprovalView>> COLUMNS = List.of(
            Column.text("Toss order", ApprovalView::tossOrderId),
            Column.text("Order", ApprovalView::orderId),
            Column.won("Amount", ApprovalView::amount),
            Column.text("Status", ApprovalView::status),
            Column.text("Needs operator", ApprovalView::needsOperator),
            Column.time("Since", ApprovalView::since),
            Column.time("Next step", ApprovalView::nextAt),
            Column.text("Failure", ApprovalView::failureCode),
            Column.text("Last error", ApprovalView::lastError));

    @Command(name = "list", description = "List approvals, oldest first.")
    static final class ListThem extends StatusListCommand<LedgerStatus> {
        ListThem() {
            super(
                    List.of(LedgerStatus.CLAIMED, LedgerStatus.UNRESOLVED, LedgerStatus.SUCCEEDED, LedgerStatus.FAILED),
                    "Default: the open ones.");
        }

        @Override
        int run() {
            return list(client().payments().approvals(status()), COLUMNS);
        }
    }

    @Command(name = "lookup", description = "Ask Toss about an approval now. It never charges.")
    static final class LookUp extends OperatorCommand {
        @Parameters(paramLabel = "TOSS_ORDER")
        String tossOrderId = "";

        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Override
        int run() {
            ApprovalView approval =
                    client().payments().lookUpApproval(tossOrderId, signature.requestOr("Looked up by hand"));
            return print(approval, () -> {
                say(outcome(approval));
                Table.printFields(out(), COLUMNS, approval);
            });
        }

        private static String outcome(ApprovalView approval) {
            return switch (requireNonNullElse(approval.lookup(), ApprovalView.Lookup.NOT_ASKED)) {
                case ANSWERED -> "Toss answered " + approval.tossAnswer() + ".";
                case NO_ANSWER -> "Toss gave no answer (" + approval.tossAnswer() + "), so nothing was learnt.";
                default -> "Toss was not asked, because a worker holds this approval. Look again in a minute.";
            };
        }
    }

    @Command(name = "close", description = "Settle an unresolved approval by hand, with evidence.")
    static final class Close extends CloseCommand {
        @Parameters(paramLabel = "TOSS_ORDER")
        String tossOrderId = "";

        @Override
        int run() {
            return show(client().payments().closeApproval(tossOrderId, confirmed(this::describe)), COLUMNS);
        }

        private String describe() {
            PaymentHitView hit = client().payments().withTossOrderId(tossOrderId).stream()
                    .findFirst()
                    .orElseThrow(() -> new CommandFailure(
                            Exit.NOT_FOUND, "NOT_FOUND", "No attempt has the id " + tossOrderId + "."));
            return "the charge of " + Format.won(hit.amount()) + " for order " + hit.orderId();
        }
    }
}
