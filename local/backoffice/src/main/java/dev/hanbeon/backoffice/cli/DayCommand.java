package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.contracts.api.payment.MoneyEntryView;
import dev.hanbeon.contracts.api.payment.MoneyTotalsView.Comparison;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Format;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "day", description = "List a Korean day's charges and refunds, with totals.")
public final class DayCommand extends OperatorCommand implements Runnable {
    private static final List<Column<MoneyEntryView>> COLUMNS = List.of(
            Column.time("Time", MoneyEntryView::at),
            Column.text("Kind", MoneyEntryView::kind),
            Column.won("Amount", MoneyEntryView::amount),
            Column.won("Tax-free", MoneyEntryView::taxFreeAmount),
            Column.text("Order", MoneyEntryView::orderId),
            Column.text("Refund", MoneyEntryView::refundId),
            Column.text("Method", MoneyEntryView::method),
            Column.text("Note", DayCommand::remark));

    private record Sum(String name, @Nullable Long count, long amount, long taxFree) {}

    private record Heading(LocalDate date, Comparison comparison, Totals totals) {}

    private static final List<String> SHEET_HEADER = List.of(
            "time (KST)",
            "kind",
            "charged",
            "refunded",
            "taxFreeCharged",
            "taxFreeRefunded",
            "orderId",
            "refundId",
            "tossOrderId",
            "transactionKey",
            "method",
            "note");

    @Parameters(paramLabel = "DATE", converter = Times.DayReader.class, description = Times.DAY)
    Times.Day day = Times.Day.TODAY;

    @Mixin
    SheetOptions output = new SheetOptions();

    /** In won: money in another currency is left out. The fields are public because {@code --json} prints them. */
    static final class Totals {
        public long charges;
        public long charged;
        public long refunds;
        public long refunded;
        public long net;
        public long taxFreeCharged;
        public long taxFreeRefunded;
        /** The part of {@code refunded} that did not go through Toss. */
        public long paidAnotherWay;

        void add(MoneyEntryView entry) {
            if (entry.foreignAmount() != null) {
                return;
            }
            if (entry.kind() == MoneyEntryView.Kind.CHARGE) {
                charges++;
                charged += entry.amount();
                taxFreeCharged += entry.taxFreeAmount();
            } else {
                refunds++;
                refunded += entry.amount();
                taxFreeRefunded += entry.taxFreeAmount();
                paidAnotherWay += wasPaidAnotherWay(entry) ? entry.amount() : 0;
            }
            net = charged - refunded;
        }

        List<Object> cells(Object time, String kind, @Nullable String... rest) {
            List<Object> cells =
                    new ArrayList<>(List.of(time, kind, charged, refunded, taxFreeCharged, taxFreeRefunded));
            Arrays.stream(rest).forEach(cell -> cells.add(requireNonNullElse(cell, "")));
            cells.addAll(Collections.nCopies(SHEET_HEADER.size() - cells.size(), ""));
            return cells;
        }
    }

    @Override
    public void run() {
        output.check(this);
        LocalDate date = day.at(this::now);
        Heading heading = new Heading(date, client().money().totals(date).comparison(), new Totals());
        Stream<MoneyEntryView> entries = client().money().entries(date).stream();
        if (output.isAsked()) {
            printSheet(heading, entries);
        } else {
            printList(heading, entries);
        }
    }

    private void printList(Heading heading, Stream<MoneyEntryView> entries) {
        ListPrinter<MoneyEntryView> listing = new ListPrinter<>(this, COLUMNS);
        Totals totals = heading.totals();
        entries.forEach(entry -> {
            listing.add(entry);
            totals.add(entry);
        });
        listing.print(heading);
        if (json) {
            return;
        }
        section(
                List.of(
                        new Sum("Charged", totals.charges, totals.charged, totals.taxFreeCharged),
                        new Sum("Refunded", totals.refunds, totals.refunded, totals.taxFreeRefunded),
                        new Sum("Net", null, totals.net, totals.taxFreeCharged - totals.taxFreeRefunded)),
                List.of(
                        Column.text(heading.date().toString(), Sum::name),
                        Column.count("Count", Sum::count),
                        Column.won("Amount", Sum::amount),
                        Column.won("Tax-free", Sum::taxFree)));
        if (totals.paidAnotherWay > 0) {
            say("Of the refunds, " + Format.won(totals.paidAnotherWay) + " was paid outside Toss.");
        }
        say(standing(heading.comparison()));
    }

    private void printSheet(Heading heading, Stream<MoneyEntryView> entries) {
        ProgressNotes progress = new ProgressNotes(this);
        Heading written = output.write(this, sheet -> {
            sheet.add(SHEET_HEADER);
            entries.forEach(entry -> {
                sheet.add(cellsOf(entry));
                heading.totals().add(entry);
                progress.accept("Read up to " + Format.time(entry.at()));
            });
            sheet.add(heading.totals().cells(heading.date(), "TOTAL"));
            return heading;
        });
        print(written, () -> {});
        note(standing(heading.comparison()));
    }

    private static List<Object> cellsOf(MoneyEntryView entry) {
        Totals own = new Totals();
        own.add(entry);
        return own.cells(
                Format.time(entry.at()),
                entry.kind().name(),
                entry.orderId(),
                entry.refundId(),
                entry.tossOrderId(),
                entry.transactionKey(),
                entry.method() == null ? null : entry.method().name(),
                remark(entry));
    }

    private static boolean wasPaidAnotherWay(MoneyEntryView entry) {
        return entry.kind() == MoneyEntryView.Kind.REFUND && entry.transactionKey() == null;
    }

    private static String remark(MoneyEntryView entry) {
        List<String> remarks = new ArrayList<>();
        if (entry.orphan()) {
            remarks.add("orphan");
        }
        if (wasPaidAnotherWay(entry)) {
            remarks.add("paid another way");
        }
        if (entry.foreignAmount() != null) {
            remarks.add("of " + Format.foreign(entry.foreignAmount()));
        }
        if (entry.orderTaxFreeAmount() != null) {
            remarks.add("the order has " + Format.won(entry.orderTaxFreeAmount()) + " tax-free");
        }
        return String.join(" ", remarks);
    }

    private static String standing(Comparison comparison) {
        return switch (comparison) {
            case MATCHED -> "This day matches Toss's list.";
            case MISMATCHED -> "This day differs from Toss's list. See `comparisons show`.";
            default -> "This day is not yet compared with Toss's list, so its totals may change.";
        };
    }
}
