package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.payment.ComparisonView;
import dev.hanbeon.contracts.api.payment.DifferenceView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Table;
import java.time.LocalDate;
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
    private static final List<Column<ComparisonView>> COLUMNS = List.of(
            Column.text("Date", ComparisonView::date),
            Column.text("Status", ComparisonView::status),
            Column.text("Phase", ComparisonView::phase),
            Column.count("At Toss", ComparisonView::transactions),
            Column.count("Foreign", ComparisonView::foreign),
            Column.count("Here", ComparisonView::entries),
            Column.count("Open", ComparisonView.Counts::open).within(ComparisonView::differences),
            Column.count("Pending", ComparisonView.Counts::pending).within(ComparisonView::differences),
            Column.time("Finished", ComparisonView::finishedAt),
            Column.text("Last error", ComparisonView::lastError));

    private static final List<Column<DifferenceView>> DIFFERENCES = List.of(
            Column.text("Difference", DifferenceView::differenceId),
            Column.text("Kind", DifferenceView::kind),
            Column.text("Of", row -> row.tossKind() == null ? row.ourKind() : row.tossKind()),
            Column.text("Status", DifferenceView::status),
            Column.text("Order", DifferenceView::orderId),
            Column.time("Time", DifferenceView::at),
            Column.won("At Toss", DifferenceView::tossAmount),
            Column.won("Here", DifferenceView::ourAmount),
            Column.foreign("Not in won", DifferenceView::foreignAmount),
            Column.won("Tax-free at Toss", DifferenceView::tossTaxFreeAmount),
            Column.won("Tax-free here", DifferenceView::ourTaxFreeAmount),
            Column.won("Paid twice", DifferenceView::paidTwiceAmount),
            Column.text("Transaction key", DifferenceView::transactionKey),
            Column.text("Acknowledged by", AuditView::actor).within(DifferenceView::acknowledgedBy));

    abstract static class OneDay extends OperatorCommand {
        @Parameters(index = "0", paramLabel = "DATE", converter = Times.DayReader.class, description = Times.DAY)
        Times.Day date = Times.Day.TODAY;

        final LocalDate day() {
            return date.at(this::now);
        }
    }

    @Command(name = "list", description = "List the days, newest first.")
    static final class ListThem extends ListCommand {
        @Override
        int run() {
            return list(client().money().comparisons(), COLUMNS);
        }
    }

    @Command(name = "show", description = "Show a day with its differences. It exits with 3 unless the day is MATCHED.")
    static final class Show extends OneDay {
        @Override
        int run() {
            LocalDate day = day();
            ComparisonView comparison = client().money().comparison(day);
            ListPrinter<DifferenceView> differences = new ListPrinter<>(this, DIFFERENCES);
            client().money().differences(day).stream().forEach(differences::add);
            if (!json) {
                Table.printFields(out(), COLUMNS, comparison);
                if (Boolean.TRUE.equals(comparison.empty())) {
                    say("Nothing was sold or refunded on this day, so the list leaves it out.");
                }
                section(comparison.history(), PaymentCommands.HISTORY);
                say("");
                say("Differences:");
            }
            differences.print(comparison);
            return comparison.status() == ComparisonView.Status.MATCHED ? Exit.OK : Exit.DIFFERENCE;
        }
    }

    @Command(name = "run", description = "Compare a day again. The next scheduled run starts it.")
    static final class Run extends OneDay {
        @Mixin
        Signature.ReasonOptional signature = new Signature.ReasonOptional();

        @Override
        int run() {
            return show(client().money().compare(day(), signature.requestOr("Run by hand")), COLUMNS);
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
            return show(client().money().acknowledge(day(), differenceId, signature.request()), DIFFERENCES);
        }
    }
}
