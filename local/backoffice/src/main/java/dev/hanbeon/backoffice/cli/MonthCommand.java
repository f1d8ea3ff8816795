package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.month.MonthSheets;
import dev.hanbeon.backoffice.month.Months;
import dev.hanbeon.backoffice.sheets.Wording;
import dev.hanbeon.contracts.api.payment.FiguresView;
import dev.hanbeon.contracts.api.payment.MonthView;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Table;
import dev.hanbeon.web.Language;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "month", description = "Close a Korean month: sales, VAT by method, Toss's fees, payouts and points.")
public final class MonthCommand extends OperatorCommand implements Runnable {
    private static final List<Column<MonthView>> TOTALS = List.of(
            Column.text("Month", MonthView::month),
            Column.won("Sales", MonthView::sales),
            Column.won("Refunds", MonthView::refunds),
            Column.won("Net", MonthView::net),
            Column.won("Toss's fees", FiguresView::fees).within(MonthView::totals),
            Column.won("VAT in the fees", FiguresView::feesVat).within(MonthView::totals),
            Column.won("Paid out", MonthView::paidOut),
            Column.won("Toss still owes", MonthView::owed),
            Column.won("Refunded outside Toss", FiguresView::paidAnotherWay).within(MonthView::totals),
            Column.won("Discrepancy", FiguresView::discrepancy).within(MonthView::totals));

    private static final List<Column<MonthView.Method>> METHODS = List.of(
            Column.text("Method", MonthView.Method::method),
            Column.won("Sales", FiguresView::sales).within(MonthView.Method::figures),
            Column.won("Refunds", FiguresView::refunds).within(MonthView.Method::figures),
            Column.won("Supply value", FiguresView::supplyValue).within(MonthView.Method::figures),
            Column.won("VAT", FiguresView::vat).within(MonthView.Method::figures),
            Column.won("Tax-free", FiguresView::taxFree).within(MonthView.Method::figures),
            Column.won("Fees", FiguresView::fees).within(MonthView.Method::figures));

    private static final List<Column<MonthView.Payout>> PAYOUTS = List.of(
            Column.text("Payout date", MonthView.Payout::date),
            Column.won("For this month's sales", MonthView.Payout::amount));

    private static final List<Column<Months.BankDay>> BANK = List.of(
            Column.text("At the bank", Months.BankDay::date),
            Column.won("Deposit", Months.BankDay::amount),
            Column.won("Of that, other systems", Months.BankDay::otherSystems));

    @Parameters(paramLabel = "MONTH", description = "A month in Korea, such as 2027-03.")
    String typed = "";

    @Mixin
    SheetOptions output = new SheetOptions();

    @Override
    public void run() {
        output.check(this);
        YearMonth month =
                Months.parse(typed).orElseThrow(() -> mistake("'" + typed + "' is not a month such as 2027-03"));
        ProgressNotes notes = new ProgressNotes(this);
        Consumer<Wording> progress = reached -> notes.accept(reached.english());
        if (output.isAsked()) {
            MonthSheets sheets = new MonthSheets(client(), month, Language.ENGLISH, progress);
            MonthView written = output.write(this, sheets::writeCsv, MonthSheets.FIRST_SHEET, sheets::writeWorkbook);
            print(MonthWithPoints.read(this, written), () -> {});
            standing(written).forEach(this::note);
            return;
        }
        MonthView sums =
                Months.readEveryEntry(client(), month, (line, asOf) -> progress.accept(Months.progressAt(line)));
        MonthWithPoints whole = MonthWithPoints.read(this, sums);
        print(whole, () -> {
            Table.printFields(out(), TOTALS, sums);
            section(sums.methods(), METHODS);
            section(sums.payouts(), PAYOUTS);
            section(Months.atTheBank(sums), BANK);
            whole.printPoints(this);
            say("");
            standing(sums).forEach(this::say);
        });
    }

    private static List<String> standing(MonthView month) {
        List<String> lines = new ArrayList<>(List.of(
                month.provisional()
                        ? "This month is provisional."
                        : "This month is final: each of its days is compared and settled."));
        month.reasons().forEach(reason -> lines.add("- " + Months.why(reason).english()));
        return lines;
    }
}
