package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.client.PaymentsApi;
import dev.hanbeon.contracts.api.payment.ApprovalView;
import dev.hanbeon.contracts.api.payment.DepositView;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.PaymentHitView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.HelpOrder;
import dev.hanbeon.terminal.Table;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "approvals", description = "Charges that are in flight or in doubt.")
@HelpOrder({"list", "deposits", "lookup", "close"})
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

    private static final List<Column<ApprovalView>> DEPOSITS = List.of(
            Column.text("Toss order", ApprovalView::tossOrderId),
            Column.won("Amount", ApprovalView::amount),
            Column.text("Stage", DepositView::stage).within(ApprovalView::deposit),
            Column.text("Bank", DepositView::bankCode).within(ApprovalView::deposit),
            Column.text("Account", DepositView::accountNumber).within(ApprovalView::deposit),
            Column.time("Closes", DepositView::closeAt).within(ApprovalView::deposit),
            Column.time("Counts", DepositView::countsAt).within(ApprovalView::deposit));

    @Command(description = "List the virtual accounts that wait for a deposit, oldest first.")
    void deposits(@Mixin ListCommand command) {
        command.list(command.client().payments().awaitedDeposits(), DEPOSITS);
    }

    @Command(description = "List approvals, oldest first.", modelTransformer = StatusOption.class)
    @StatusOption.Of(
            value = LedgerStatus.class,
            except = {"REQUESTED", "NEEDS_ACCOUNT", "IN_TRANSIT", "WITHDRAWN"},
            help = "Default: the open ones.")
    void list(@Mixin ListCommand command) {
        command.list(command.client().payments().approvals(command.status(LedgerStatus.class)), COLUMNS);
    }

    @Command(description = "Ask Toss about an approval now. It never charges.")
    void lookup(
            @Mixin OperatorCommand command,
            @Parameters(paramLabel = "TOSS_ORDER") String tossOrderId,
            @Mixin Signature.ReasonOptional signature) {
        ApprovalView approval =
                command.client().payments().lookUpApproval(tossOrderId, signature.requestOr("Looked up by hand"));
        command.print(approval, () -> {
            command.say(outcome(approval));
            Table.printFields(command.out(), COLUMNS, approval);
        });
    }

    @Command(description = "Settle an unresolved approval by hand, with evidence.")
    void close(@Mixin CloseCommand command, @Parameters(paramLabel = "TOSS_ORDER") String tossOrderId) {
        PaymentsApi payments = command.client().payments();
        command.show(
                payments.closeApproval(tossOrderId, command.confirmed(() -> describe(payments, tossOrderId))), COLUMNS);
    }

    private static String outcome(ApprovalView approval) {
        return switch (requireNonNullElse(approval.lookup(), ApprovalView.Lookup.NOT_ASKED)) {
            case ANSWERED -> "Toss answered " + approval.tossAnswer() + ".";
            case NO_ANSWER -> "Toss gave no answer (" + approval.tossAnswer() + "), so nothing was learnt.";
            default -> "Toss was not asked, because a worker holds this approval. Look again in a minute.";
        };
    }

    private static String describe(PaymentsApi payments, String tossOrderId) {
        PaymentHitView hit = payments.withTossOrderId(tossOrderId).stream()
                .findFirst()
                .orElseThrow(() ->
                        new CommandFailure(Exit.NOT_FOUND, "NOT_FOUND", "No attempt has the id " + tossOrderId + "."));
        return "the charge of " + Format.won(hit.amount()) + " for order " + hit.orderId();
    }
}
