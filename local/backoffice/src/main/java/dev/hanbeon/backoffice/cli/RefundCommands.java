package dev.hanbeon.backoffice.cli;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.backoffice.facts.Query;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.Table;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "refunds",
        description = "The refund ledger. To make a refund, see orders refund.",
        subcommands = {
            RefundCommands.ListThem.class,
            RefundCommands.Show.class,
            RefundCommands.LookUp.class,
            RefundCommands.Close.class,
            RefundCommands.Retry.class,
            RefundCommands.PaidAnotherWay.class,
            RefundCommands.Withdraw.class
        })
public final class RefundCommands {
    private static final List<Column<JsonNode>> COLUMNS = List.of(
            Pointer.text("Order", "orderId"),
            Pointer.text("Refund", "refundId"),
            Pointer.won("Amount", "amount"),
            Pointer.won("Still owed", "owedAmount"),
            Pointer.text("Status", "status"),
            Pointer.text("Needs operator", "needsOperator"),
            Pointer.text("Origin", "origin"),
            Pointer.time("Since", "since"),
            Pointer.time("Next step", "nextAt"),
            Pointer.text("Failure", "failureCode"),
            Pointer.text("Last error", "lastError"));

    private static final List<Column<JsonNode>> FIELDS = Stream.concat(
                    COLUMNS.stream(),
                    Stream.of(
                            Pointer.text("Currency", "foreignAmount/currency"),
                            Pointer.text("In that currency", "foreignAmount/value"),
                            Pointer.count("Tries", "tries"),
                            Pointer.time("Last call", "lastCallAt"),
                            Pointer.time("Settled", "settledAt"),
                            Pointer.text("Toss order", "tossOrderId"),
                            Pointer.text("Payment key", "paymentKey")))
            .toList();

    private static final List<Column<JsonNode>> HISTORY = List.of(
            Pointer.time("When", "at"),
            Pointer.text("What", "kind"),
            Pointer.text("Code", "code"),
            Pointer.text("Who", "by/actor"),
            Pointer.text("Why", "by/reason"),
            Pointer.text("Evidence", "evidence/description"));

    enum Status {
        REQUESTED,
        CLAIMED,
        UNRESOLVED,
        SUCCEEDED,
        FAILED,
        WITHDRAWN
    }

    static final class Which {
        @Parameters(index = "0", paramLabel = "ORDER")
        String orderId = "";

        @Parameters(
                index = "1",
                paramLabel = "REFUND",
                description = "Its id. The refund of whatever remains is called full.")
        String refundId = "";

        String row() {
            return path("/admin/refunds/{}/{}", orderId, refundId);
        }

        String describe(JsonNode refund) {
            JsonNode foreign = refund.path("foreignAmount");
            String amount = foreign.isMissingNode()
                    ? Format.won(refund.path(refund.has("owedAmount") ? "owedAmount" : "amount")
                            .asLong())
                    : foreign.path("value").asText() + " "
                            + foreign.path("currency").asText();
            return "the refund " + refundId + " of " + amount + " for order " + orderId;
        }
    }

    /** A command on one refund, which prints it with its history. */
    abstract static class OnRefund extends OperatorCommand {
        @Mixin
        Which refund = new Which();

        final void printRefund(JsonNode reply) {
            Table.printFields(out(), FIELDS, reply);
            section(reply.path("history"), HISTORY);
        }

        /** Acts only on the failure that the operator was asked about. */
        final int decide(String action, ObjectNode body, Consent consent, UnaryOperator<String> question) {
            JsonNode seen = admin().get(refund.row());
            confirm(consent, question.apply(refund.describe(seen)));
            JsonNode reply = admin().post(
                            refund.row() + "/" + action,
                            body.put(
                                    "expectedGeneration",
                                    seen.path("generation").asLong()));
            return print(reply, () -> printRefund(reply));
        }
    }

    @Command(name = "list", description = "List refunds, oldest first.")
    static final class ListThem extends ListCommand {
        @Option(
                names = "--status",
                paramLabel = "STATUS",
                description = "${COMPLETION-CANDIDATES}. Default: the open and the failed ones.")
        @Nullable
        Status status;

        @Override
        int run() {
            return list(Query.with("/admin/refunds", "status", status), COLUMNS);
        }
    }

    @Command(name = "show", description = "Show a refund, with its failures and what was done about them.")
    static final class Show extends OnRefund {
        @Override
        int run() {
            JsonNode reply = admin().get(refund.row());
            return print(reply, () -> printRefund(reply));
        }
    }

    @Command(
            name = "lookup",
            description = "Ask Toss about a refund. If it is unresolved and Toss shows none, it may be sent again.")
    static final class LookUp extends OnRefund {
        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Mixin
        Consent consent = new Consent();

        @Override
        int run() {
            confirm(
                    consent,
                    "Look up " + refund.describe(admin().get(refund.row()))
                            + ", and send it again if it is unresolved and Toss shows none.");
            JsonNode reply = admin().post(refund.row() + "/lookup", signature.bodyOr("Looked up by hand"));
            return print(reply, () -> {
                printRefund(reply);
                out().println();
                say(finding(reply) + " " + nextStep(reply));
            });
        }

        private static String finding(JsonNode reply) {
            return switch (reply.path("atToss").path("finding").asText()) {
                case "REFUNDED" -> "Toss has refunded it.";
                case "NOT_REFUNDED" -> "Toss shows no such refund.";
                case "IN_PROGRESS" -> "A cancel of this charge is under way at Toss.";
                case "NO_CHARGE" -> "Toss does not show the charge.";
                default ->
                    "Toss could not be asked (" + reply.path("lookupError").asText() + ").";
            };
        }

        private static String nextStep(JsonNode reply) {
            return switch (reply.path("nextStep").asText()) {
                case "WAIT" -> "It goes on by itself.";
                case "ASK_AGAIN" -> "Look it up again later.";
                case "CLOSE_AS_FAILED" -> "Close it with refunds close --outcome FAILED.";
                case "RETRY_OR_PAY" ->
                    reply.path("withdrawable").asBoolean()
                            ? "Retry it, pay it another way, or withdraw it."
                            : "Retry it, or pay it another way.";
                default -> "Nothing more is needed.";
            };
        }
    }

    @Command(name = "close", description = "Settle an unresolved refund by hand, with evidence.")
    static final class Close extends CloseCommand {
        @Mixin
        Which refund = new Which();

        @Override
        int run() {
            return close(refund.row(), () -> refund.describe(admin().get(refund.row())), FIELDS);
        }
    }

    @Command(name = "retry", description = "Send a failed refund to Toss again.")
    static final class Retry extends OnRefund {
        @Mixin
        Signature.WithReason signature = new Signature.WithReason();

        @Mixin
        Consent consent = new Consent();

        @Override
        int run() {
            return decide("retry", signature.body(), consent, what -> "Send " + what + " to Toss again.");
        }
    }

    @Command(name = "withdraw", description = "Give up a failed partial refund. Its amount can then be refunded anew.")
    static final class Withdraw extends OnRefund {
        @Mixin
        Signature.WithReason signature = new Signature.WithReason();

        @Mixin
        Consent consent = new Consent();

        @Override
        int run() {
            return decide(
                    "withdraw",
                    signature.body(),
                    consent,
                    what -> "Withdraw " + what + ". The buyer gets nothing from it, and returned units stay returned.");
        }
    }

    @Command(
            name = "paid-another-way",
            description =
                    "Record that a failed refund was paid outside Toss, at the time of --observed-at. It asks Toss first.")
    static final class PaidAnotherWay extends OnRefund {
        @Option(
                names = "--amount",
                paramLabel = "WON",
                required = true,
                converter = Won.class,
                description =
                        "What you paid: what the refund still owes. A partial refund also takes less, or 0, and then owes nothing more.")
        long amount;

        @Option(
                names = "--refunded-meanwhile",
                paramLabel = "WON",
                converter = Won.class,
                description = "What Toss has refunded since the failure, if that was for something else.")
        @Nullable
        Long refundedMeanwhile;

        @Mixin
        EvidenceOptions evidence = new EvidenceOptions();

        @Mixin
        Signature.WithReason signature = new Signature.WithReason();

        @Mixin
        Consent consent = new Consent();

        @Override
        int run() {
            ObjectNode body = evidence.addTo(signature.body(), admin())
                    .put("amount", amount)
                    .put("refundedMeanwhile", refundedMeanwhile);
            return decide(
                    "paid-another-way",
                    body.removeNulls(),
                    consent,
                    what -> "End " + what + " for good, with " + Format.won(amount) + " paid outside Toss.");
        }
    }
}
