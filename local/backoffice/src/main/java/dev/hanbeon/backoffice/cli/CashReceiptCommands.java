package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.payment.AdminCashReceiptView;
import dev.hanbeon.contracts.api.payment.CashReceiptClosingRequest;
import dev.hanbeon.contracts.api.payment.CashReceiptRequest;
import dev.hanbeon.contracts.api.payment.CashReceiptType;
import dev.hanbeon.contracts.api.payment.CashReceiptView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.HelpOrder;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "cash-receipts", description = "Cash receipts for transfers and deposits.")
@HelpOrder({"issue", "show", "list", "retry", "close"})
public final class CashReceiptCommands {
    /** The tax office's number for a buyer who has given none. */
    private static final String UNNAMED = "010-000-1234";

    private static final List<Column<AdminCashReceiptView>> COLUMNS = List.of(
            Column.text("Order", AdminCashReceiptView::orderId),
            Column.text("Receipt", CashReceiptView::status).within(AdminCashReceiptView::receipt),
            Column.won("Stands at", CashReceiptView::amount).within(AdminCashReceiptView::receipt),
            Column.won("Shop keeps", AdminCashReceiptView::keptAmount),
            Column.text("Progress", AdminCashReceiptView::progress),
            Column.time("Since", AdminCashReceiptView::since),
            Column.time("Next step", AdminCashReceiptView::nextAt),
            Column.text("Last error", AdminCashReceiptView::lastError));

    private static final List<Column<AdminCashReceiptView>> FIELDS = Stream.concat(
                    COLUMNS.stream(),
                    Stream.of(
                            Column.text("Asked by", CashReceiptView::origin).within(AdminCashReceiptView::receipt),
                            Column.text("Type", CashReceiptView::type).within(AdminCashReceiptView::receipt),
                            Column.text("Made out to", CashReceiptView::maskedIdentityNumber)
                                    .within(AdminCashReceiptView::receipt),
                            Column.text("Approval number", CashReceiptView::issueNumber)
                                    .within(AdminCashReceiptView::receipt),
                            Column.text("Failure", CashReceiptView::failureCode).within(AdminCashReceiptView::receipt),
                            Column.text("Page", CashReceiptView::url).within(AdminCashReceiptView::receipt),
                            Column.text("Toss order", AdminCashReceiptView::tossOrderId),
                            Column.text("Receipt key", AdminCashReceiptView::receiptKey)))
            .toList();

    /** Whom the receipt is for. */
    static final class Holder {
        @Option(
                names = "--personal",
                paramLabel = "NUMBER",
                description = "For an income deduction: a mobile or card number.")
        @Nullable
        String personal;

        @Option(
                names = "--business",
                paramLabel = "NUMBER",
                description = "As proof of spending: a business registration number.")
        @Nullable
        String business;

        @Option(names = "--unnamed", description = "For a buyer who gave no number. It goes to " + UNNAMED + ".")
        boolean unnamed;

        CashReceiptRequest request() {
            return business != null
                    ? new CashReceiptRequest(CashReceiptType.BUSINESS, business)
                    : new CashReceiptRequest(
                            CashReceiptType.PERSONAL, unnamed ? UNNAMED : Objects.toString(personal, ""));
        }
    }

    @Command(description = "Issue a cash receipt for what has not been refunded. A repeat issues no second one.")
    void issue(
            @Mixin OperatorCommand command,
            @Mixin Consent consent,
            @Parameters(paramLabel = "ORDER") String orderId,
            @ArgGroup(multiplicity = "1") Holder holder) {
        command.confirm(
                consent, "Issue a cash receipt for order " + orderId + ". Its number cannot be changed afterwards.");
        command.client().cashReceipts().request(orderId, holder.request());
        show(command, orderId);
    }

    @Command(description = "Show an order's cash receipt.")
    void show(@Mixin OperatorCommand command, @Parameters(paramLabel = "ORDER") String orderId) {
        AdminCashReceiptView receipt = command.client().payments().get(orderId).cashReceipt();
        if (receipt == null) {
            throw new CommandFailure(Exit.NOT_FOUND, "NOT_FOUND", "Order " + orderId + " has no cash receipt.");
        }
        command.show(receipt, FIELDS);
    }

    @Command(
            description = "List the cash receipts that have work open, oldest first.",
            modelTransformer = StatusOption.class)
    @StatusOption.Of(value = AdminCashReceiptView.Progress.class, except = "SETTLED")
    void list(@Mixin ListCommand command) {
        command.list(
                command.client().cashReceipts().list(command.status(AdminCashReceiptView.Progress.class)), COLUMNS);
    }

    @Command(description = "Look a cash receipt up at Toss, and send what is still missing.")
    void retry(
            @Mixin OperatorCommand command,
            @Parameters(paramLabel = "ORDER") String orderId,
            @Mixin Signature.ReasonOptional signature) {
        command.show(command.client().cashReceipts().retry(orderId, signature.requestOr("Retried by hand")), FIELDS);
    }

    @Command(description = "Record what Toss's console shows of a cash receipt that waits for you.")
    void close(
            @Mixin DecisionCommand command,
            @Parameters(paramLabel = "ORDER") String orderId,
            @Option(
                            names = "--amount",
                            paramLabel = "WON",
                            required = true,
                            converter = Won.class,
                            description = "What was issued less what was cancelled; 0 if there is no receipt.")
                    long amount,
            @Option(
                            names = "--receipt-key",
                            paramLabel = "KEY",
                            description = "Toss's receiptKey, if the issue was never confirmed.")
                    @Nullable
                    String receiptKey,
            @Mixin EvidenceOptions evidence) {
        command.confirm(
                "Record that the cash receipt of order " + orderId + " stands at " + Format.won(amount) + " at Toss.");
        var request = new CashReceiptClosingRequest(
                amount, receiptKey, evidence.at(command::now), command.actor(), command.reason());
        command.show(command.client().cashReceipts().close(orderId, request), FIELDS);
    }
}
