package dev.hanbeon.backoffice.cli;

import static dev.hanbeon.client.ApiConnection.path;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.hanbeon.client.ApiConnection;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Table;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "comparisons",
        description = "The daily comparison with Toss's list of transactions.",
        subcommands = {
            ComparisonCommands.ListThem.class,
            ComparisonCommands.Show.class,
            ComparisonCommands.Run.class,
            ComparisonCommands.Acknowledge.class
        })
public final class ComparisonCommands {
    private static final List<Column<JsonNode>> COLUMNS = List.of(
            Pointer.text("Date", "date"),
            Pointer.text("Status", "status"),
            Pointer.text("Phase", "phase"),
            Pointer.count("At Toss", "transactions"),
            Pointer.count("Foreign", "foreign"),
            Pointer.count("Here", "entries"),
            Pointer.count("Open", "differences/open"),
            Pointer.count("Pending", "differences/pending"),
            Pointer.time("Finished", "finishedAt"),
            Pointer.text("Last error", "lastError"));

    private static final List<Column<JsonNode>> DIFFERENCES = List.of(
            Pointer.text("Difference", "differenceId"),
            Pointer.text("Kind", "kind"),
            new Column<JsonNode>(
                    "Of",
                    false,
                    row -> row.path("tossKind").asText(row.path("ourKind").asText())),
            Pointer.text("Status", "status"),
            Pointer.text("Order", "orderId"),
            Pointer.time("Time", "at"),
            Pointer.won("At Toss", "tossAmount"),
            Pointer.won("Here", "ourAmount"),
            Pointer.foreign("Not in won", "foreignAmount"),
            Pointer.won("Tax-free at Toss", "tossTaxFreeAmount"),
            Pointer.won("Tax-free here", "ourTaxFreeAmount"),
            Pointer.won("Paid twice", "paidTwiceAmount"),
            Pointer.text("Transaction key", "transactionKey"),
            Pointer.text("Acknowledged by", "acknowledgedBy/actor"));

    abstract static class OneDay extends OperatorCommand {
        @Parameters(index = "0", paramLabel = "DATE", converter = Times.DayReader.class, description = Times.DAY)
        Times.Day date = Times.Day.TODAY;

        final String day() {
            return path("/admin/comparisons/{}", date.at(admin()::now));
        }
    }

    @Command(name = "list", description = "List the days, newest first.")
    static final class ListThem extends ListCommand {
        @Override
        int run() {
            return list("/admin/comparisons", COLUMNS);
        }
    }

    @Command(name = "show", description = "Show a day with its differences. It exits with 3 unless the day is MATCHED.")
    static final class Show extends OneDay {
        @Override
        int run() {
            ObjectNode comparison = (ObjectNode) admin().get(day());
            ListPrinter differences = new ListPrinter(this, DIFFERENCES);
            admin().list(day() + "/differences").forEach(differences::add);
            if (!json) {
                Table.printFields(out(), COLUMNS, comparison);
                if (comparison.path("empty").asBoolean()) {
                    say("Nothing was sold or refunded on this day, so the list leaves it out.");
                }
                section(comparison.path("history"), PaymentCommands.HISTORY);
                say("");
                say("Differences:");
            }
            differences.print(comparison);
            return comparison.path("status").asText().equals("MATCHED") ? Exit.OK : Exit.DIFFERENCE;
        }
    }

    @Command(name = "run", description = "Compare a day again. The next scheduled run starts it.")
    static final class Run extends OneDay {
        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Override
        int run() {
            return show(admin().post(day() + "/run", signature.bodyOr("Run by hand")), COLUMNS);
        }
    }

    @Command(name = "acknowledge", description = "Accept a difference, so that it no longer raises the alarm.")
    static final class Acknowledge extends OneDay {
        @Parameters(index = "1", paramLabel = "DIFFERENCE")
        String differenceId = "";

        @Mixin
        Signature.WithReason signature = new Signature.WithReason();

        @Override
        int run() {
            return show(
                    admin().post(
                                    day() + path("/differences/{}/acknowledge", differenceId),
                                    signature.body(),
                                    ApiConnection.newKey()),
                    DIFFERENCES);
        }
    }
}
