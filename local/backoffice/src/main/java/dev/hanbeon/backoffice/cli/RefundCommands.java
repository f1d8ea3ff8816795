package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.explain.MethodWords;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.SignedRequest;
import dev.hanbeon.contracts.api.payment.CloseRequest;
import dev.hanbeon.contracts.api.payment.ForeignAmount;
import dev.hanbeon.contracts.api.payment.LedgerStatus;
import dev.hanbeon.contracts.api.payment.OperatorEvidence;
import dev.hanbeon.contracts.api.payment.PaidAnotherWayRequest;
import dev.hanbeon.contracts.api.payment.RefundAccountRequest;
import dev.hanbeon.contracts.api.payment.RefundAccountView;
import dev.hanbeon.contracts.api.payment.RefundDecisionRequest;
import dev.hanbeon.contracts.api.payment.RefundView;
import dev.hanbeon.contracts.api.payment.RefundView.HistoryEntry;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.HelpOrder;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "refunds", description = "The refund ledger. To make a refund, see orders refund.")
@HelpOrder({"list", "show", "account", "lookup", "close", "retry", "paid-another-way", "withdraw"})
public final class RefundCommands {
    private static final List<Column<RefundView>> COLUMNS = List.of(
            Column.text("Order", RefundView::orderId),
            Column.text("Refund", RefundView::refundId),
            Column.won("Amount", RefundView::amount),
            Column.won("Still owed", RefundView::owedAmount),
            Column.text("Status", RefundView::status),
            Column.text("Needs operator", RefundView::needsOperator),
            Column.text("Origin", RefundView::origin),
            Column.time("Since", RefundView::since),
            Column.time("Next step", RefundView::nextAt),
            Column.text("Failure", RefundView::failureCode),
            Column.text("Method's limit", RefundView::methodLimit),
            Column.text("Last error", RefundView::lastError));

    private static final List<Column<RefundView>> FIELDS = Column.extend(
            COLUMNS,
            Column.text("Currency", ForeignAmount::currency).within(RefundView::foreignAmount),
            Column.text("In that currency", ForeignAmount::value).within(RefundView::foreignAmount),
            Column.text(
                    "Reason",
                    refund -> refund.methodLimit() == null ? null : MethodWords.TERMINAL.reason(refund.methodLimit())),
            Column.text("Behind another", RefundView::queued),
            Column.text("Bounced", RefundView::bounced),
            Column.count("Tries", RefundView::tries),
            Column.time("Last call", RefundView::lastCallAt),
            Column.time("Settled", RefundView::settledAt),
            Column.text("Toss order", RefundView::tossOrderId),
            Column.text("Payment key", RefundView::paymentKey));

    private static final List<Column<RefundAccountView>> ACCOUNT = List.of(
            Column.text("Bank", RefundAccountView::bank),
            Column.text("Number", RefundAccountView::accountNumber),
            Column.text("Holder", RefundAccountView::holderName),
            Column.text("Status", RefundAccountView::status),
            Column.time("Given", RefundAccountView::givenAt));

    private static final List<Column<HistoryEntry>> HISTORY = List.of(
            Column.time("When", HistoryEntry::at),
            Column.text("What", HistoryEntry::kind),
            Column.text("Code", HistoryEntry::code),
            Column.text("Who", AuditView::actor).within(HistoryEntry::by),
            Column.text("Why", AuditView::reason).within(HistoryEntry::by),
            Column.text("Evidence", OperatorEvidence::description).within(HistoryEntry::evidence));

    static final class Which {
        @Parameters(index = "0", paramLabel = "ORDER")
        String orderId = "";

        @Parameters(
                index = "1",
                paramLabel = "REFUND",
                description = "Its id. The refund of whatever remains is called full.")
        String refundId = "";

        RefundView read(HanbeonClient client) {
            return client.refunds().get(orderId, refundId);
        }
    }

    private static String describe(RefundView refund) {
        long won = requireNonNullElse(refund.owedAmount(), requireNonNullElse(refund.amount(), 0L));
        String amount = refund.foreignAmount() == null ? Format.won(won) : Format.foreign(refund.foreignAmount());
        return "the refund " + refund.refundId() + " of " + amount + " for order " + refund.orderId();
    }

    @Command(description = "List refunds, oldest first.", modelTransformer = StatusOption.class)
    @StatusOption.Of(value = LedgerStatus.class, help = "Default: the open and the failed ones.")
    void list(@Mixin ListCommand command) {
        command.list(command.client().refunds().list(command.status(LedgerStatus.class)), COLUMNS);
    }

    @Command(description = "Show a refund, with its failures and what was done about them.")
    void show(@Mixin OperatorCommand command, @Mixin Which refund) {
        print(command, refund.read(command.client()));
    }

    @Command(description = "Give the bank account to which an order's deposit is refunded. It replaces any other.")
    void account(
            @Mixin OperatorCommand command,
            @Parameters(paramLabel = "ORDER") String orderId,
            @Option(
                            names = "--bank",
                            paramLabel = "CODE",
                            required = true,
                            description = "Toss's code for it, such as 88 for Shinhan.")
                    String bank,
            @Option(
                            names = "--number",
                            paramLabel = "DIGITS",
                            required = true,
                            description = "With or without hyphens.")
                    String number,
            @Option(names = "--holder", paramLabel = "NAME", required = true, description = "As the bank has it.")
                    String holder,
            @Mixin Consent consent) {
        command.confirm(consent, "Send the refunds of order " + orderId + " to the account of " + holder + ".");
        RefundAccountRequest account = new RefundAccountRequest(bank, number, holder);
        command.show(command.client().payments().giveRefundAccount(orderId, account), ACCOUNT);
    }

    @Command(description = "Ask Toss about a refund. If it is unresolved and Toss shows none, it may be sent again.")
    void lookup(
            @Mixin OperatorCommand command,
            @Mixin Which refund,
            @Mixin Signature.ReasonOptional signature,
            @Mixin Consent consent) {
        String what = describe(refund.read(command.client()));
        command.confirm(consent, "Look up " + what + ", and send it again if it is unresolved and Toss shows none.");
        SignedRequest request = signature.requestOr("Looked up by hand");
        RefundView reply = command.client().refunds().lookUp(refund.orderId, refund.refundId, request);
        command.print(reply, () -> {
            print(command, reply);
            command.say("");
            command.say(finding(reply) + " " + nextStep(reply));
        });
    }

    @Command(
            description =
                    "Settle by hand, with evidence, a refund that is unresolved, needs an account or is in transit.")
    void close(@Mixin CloseCommand command, @Mixin Which refund) {
        CloseRequest request = command.confirmed(() -> describe(refund.read(command.client())));
        command.show(command.client().refunds().close(refund.orderId, refund.refundId, request), FIELDS);
    }

    @Command(
            description =
                    "Send a failed refund to Toss again. One that bounced is only followed: ask Toss to resend it.")
    void retry(@Mixin DecisionCommand command, @Mixin Which refund) {
        RefundDecisionRequest request = confirmed(command, refund, what -> "Send " + what + " to Toss again.");
        print(command, command.client().refunds().retry(refund.orderId, refund.refundId, request));
    }

    @Command(description = "Give up a failed partial refund. Its amount can then be refunded anew.")
    void withdraw(@Mixin DecisionCommand command, @Mixin Which refund) {
        String effect = "The buyer gets nothing from it, and returned units stay returned.";
        RefundDecisionRequest request = confirmed(command, refund, what -> "Withdraw " + what + ". " + effect);
        print(command, command.client().refunds().withdraw(refund.orderId, refund.refundId, request));
    }

    @Command(
            name = "paid-another-way",
            description =
                    "Record that a failed refund was paid outside Toss, at the time of --observed-at. It asks Toss first.")
    void paidAnotherWay(
            @Mixin DecisionCommand command,
            @Mixin Which refund,
            @Mixin EvidenceOptions evidence,
            @Option(
                            names = "--amount",
                            paramLabel = "WON",
                            required = true,
                            converter = Won.class,
                            description =
                                    "What you paid: what the refund still owes. A partial refund also takes less, or 0, and then owes nothing more.")
                    long amount,
            @Option(
                            names = "--refunded-meanwhile",
                            paramLabel = "WON",
                            converter = Won.class,
                            description = "What Toss has refunded since the failure, if that was for something else.")
                    @Nullable
                    Long refundedMeanwhile) {
        OperatorEvidence seen = evidence.at(command::now);
        RefundDecisionRequest agreed = confirmed(
                command,
                refund,
                what -> "End " + what + " for good, with " + Format.won(amount) + " paid outside Toss.");
        PaidAnotherWayRequest request = new PaidAnotherWayRequest(
                amount, refundedMeanwhile, agreed.expectedGeneration(), seen, agreed.actor(), agreed.reason());
        print(command, command.client().refunds().paidAnotherWay(refund.orderId, refund.refundId, request));
    }

    /** The request names the refund's generation, so that it acts only on the failure that the operator saw. */
    private static RefundDecisionRequest confirmed(DecisionCommand command, Which refund, UnaryOperator<String> ask) {
        RefundView seen = refund.read(command.client());
        command.confirm(ask.apply(describe(seen)));
        return new RefundDecisionRequest(seen.generation(), command.actor(), command.reason());
    }

    private static void print(OperatorCommand command, RefundView refund) {
        command.show(refund, FIELDS, refund.history(), HISTORY);
    }

    private static String finding(RefundView reply) {
        return switch (reply.atToss() == null
                ? RefundView.Finding.UNRECOGNIZED
                : reply.atToss().finding()) {
            case REFUNDED -> "Toss has refunded it.";
            case NOT_REFUNDED -> "Toss shows no such refund.";
            case IN_PROGRESS -> "A cancel of this charge is under way at Toss.";
            case NO_CHARGE -> "Toss does not show the charge.";
            default -> "Toss could not be asked (" + Objects.toString(reply.lookupError(), "") + ").";
        };
    }

    private static String nextStep(RefundView reply) {
        return switch (requireNonNullElse(reply.nextStep(), RefundView.NextStep.NONE)) {
            case WAIT -> "It goes on by itself.";
            case ASK_AGAIN -> "Look it up again later.";
            case GIVE_ACCOUNT -> "It needs the buyer's bank account: see refunds account.";
            case ASK_TOSS -> "Ask Toss whether the buyer has the money, and record that with refunds close.";
            case CLOSE_AS_FAILED -> "Close it with refunds close --outcome FAILED.";
            case RETRY_OR_PAY ->
                reply.withdrawable()
                        ? "Retry it, pay it another way, or withdraw it."
                        : "Retry it, or pay it another way.";
            default -> "Nothing more is needed.";
        };
    }
}
