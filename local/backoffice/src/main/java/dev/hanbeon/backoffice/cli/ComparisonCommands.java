package dev.hanbeon.backoffice.cli;

import static dev.hanbeon.client.ApiConnection.path;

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
    private static final List<Column> COLUMNS = List.of(
            Column.text("Date", "date"),
            Column.text("Status", "status"),
            Column.text("Phase", "phase"),
            Column.count("At Toss", "transactions"),
            Column.count("Foreign", "foreign"),
            Column.count("Here", "entries"),
            Column.count("Open", "differences/open"),
            Column.count("Pending", "differences/pending"),
            Column.time("Finished", "finishedAt"),
            Column.text("Last error", "lastError"));

    private static final List<Column> DIFFERENCES = List.of(
            Column.text("Difference", "differenceId"),
            Column.text("Kind", "kind"),
            new Column(
                    "Of",
                    false,
                    row -> row.path("tossKind").asText(row.path("ourKind").asText())),
            Column.text("Status", "status"),
            Column.text("Order", "orderId"),
            Column.time("Time", "at"),
            Column.won("At Toss", "tossAmount"),
            Column.won("Here", "ourAmount"),
            Column.foreign("Not in won", "foreignAmount"),
            Column.won("Tax-free at Toss", "tossTaxFreeAmount"),
            Column.won("Tax-free here", "ourTaxFreeAmount"),
            Column.won("Paid twice", "paidTwiceAmount"),
            Column.text("Transaction key", "transactionKey"),
            Column.text("Acknowledged by", "acknowledgedBy/actor"));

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
            Listing differences = new Listing(this, DIFFERENCES);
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
