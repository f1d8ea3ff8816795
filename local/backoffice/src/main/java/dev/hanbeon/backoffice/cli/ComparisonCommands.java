package dev.hanbeon.backoffice.cli;

import dev.hanbeon.contracts.api.AuditView;
import dev.hanbeon.contracts.api.payment.ComparisonView;
import dev.hanbeon.contracts.api.payment.DifferenceView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.HelpOrder;
import dev.hanbeon.terminal.Table;
import java.time.LocalDate;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "comparisons", description = "The daily comparison with Toss's list of transactions.")
@HelpOrder({"list", "show", "run", "acknowledge"})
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

    static final class OneDay extends OperatorCommand {
        @Parameters(index = "0", paramLabel = "DATE", converter = Times.DayReader.class, description = Times.DAY)
        Times.Day date = Times.Day.TODAY;

        LocalDate day() {
            return date.at(this::now);
        }
    }

    @Command(description = "List the days, newest first.")
    void list(@Mixin ListCommand command) {
        command.list(command.client().money().comparisons(), COLUMNS);
    }

    @Command(description = "Show a day with its differences. It exits with 3 unless the day is MATCHED.")
    int show(@Mixin OneDay command) {
        LocalDate day = command.day();
        ComparisonView comparison = command.client().money().comparison(day);
        ListPrinter<DifferenceView> differences = new ListPrinter<>(command, DIFFERENCES);
        command.client().money().differences(day).stream().forEach(differences::add);
        if (!command.json) {
            Table.printFields(command.out(), COLUMNS, comparison);
            if (Boolean.TRUE.equals(comparison.empty())) {
                command.say("Nothing was sold or refunded on this day, so the list leaves it out.");
            }
            command.section(comparison.history(), PaymentCommands.HISTORY);
            command.say("");
            command.say("Differences:");
        }
        differences.print(comparison);
        return comparison.status() == ComparisonView.Status.MATCHED ? Exit.OK : Exit.DIFFERENCE;
    }

    @Command(description = "Compare a day again. The next scheduled run starts it.")
    void run(@Mixin OneDay command, @Mixin Signature.ReasonOptional signature) {
        command.show(command.client().money().compare(command.day(), signature.requestOr("Run by hand")), COLUMNS);
    }

    @Command(description = "Accept a difference, so that it no longer raises the alarm.")
    void acknowledge(
            @Mixin OneDay command,
            @Parameters(index = "1", paramLabel = "DIFFERENCE") String id,
            @Mixin Signature.WithReason signature) {
        command.show(command.client().money().acknowledge(command.day(), id, signature.request()), DIFFERENCES);
    }
}
