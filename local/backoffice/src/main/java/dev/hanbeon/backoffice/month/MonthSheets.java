package dev.hanbeon.backoffice.month;

import dev.hanbeon.backoffice.sheets.SheetWriter;
import dev.hanbeon.backoffice.sheets.Wording;
import dev.hanbeon.backoffice.sheets.WorkbookWriter;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.payment.FiguresView;
import dev.hanbeon.contracts.api.payment.MoneyEntryView;
import dev.hanbeon.contracts.api.payment.MonthView;
import dev.hanbeon.contracts.api.payment.SettledEntryView;
import dev.hanbeon.contracts.api.wallet.PointsMonthView;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.web.Language;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Writes a month for its bookkeeper: a row for each money entry, and totals that are the sums of those rows. */
public record MonthSheets(HanbeonClient client, YearMonth month, Language language, Consumer<Wording> progress) {
    public static final String FIRST_SHEET = "Entries";

    private record Figure(String name, ToLongFunction<FiguresView> of) {}

    private static final List<Figure> FIGURES = List.of(
            new Figure("sales", FiguresView::sales),
            new Figure("refunds", FiguresView::refunds),
            new Figure("net", FiguresView::net),
            new Figure("supplyValue", FiguresView::supplyValue),
            new Figure("vat", FiguresView::vat),
            new Figure("taxFree", FiguresView::taxFree),
            new Figure("fees", FiguresView::fees),
            new Figure("feesVat", FiguresView::feesVat),
            new Figure("payout", FiguresView::payout),
            new Figure("awaiting", FiguresView::awaiting),
            new Figure("discrepancy", FiguresView::discrepancy),
            new Figure("paidAnotherWay", FiguresView::paidAnotherWay));

    private static final List<String> DETAILS = List.of(
            "settlement",
            "soldDate",
            "paidOutDate",
            "orderId",
            "refundId",
            "tossOrderId",
            "transactionKey",
            "notInWon");

    /** One table, whose last row holds the totals. */
    public MonthView writeCsv(SheetWriter sheet) {
        MonthView sums = writeEntries(sheet);
        List<Object> total = row(List.of(sums.month(), "TOTAL", ""), sums.totals());
        total.addAll(List.of(sums.paidOut(), sums.owed(), standing(sums)));
        total.addAll(Collections.nCopies(DETAILS.size() - 1, ""));
        sheet.add(total);
        return sums;
    }

    /** No sheet mixes rows with their totals, so that any column can be summed or pivoted as it is. */
    public MonthView writeWorkbook(WorkbookWriter book) {
        MonthView sums = writeEntries(book);

        book.startSheet("Summary");
        book.add(List.of("item", "value"));
        book.add(List.of("month", sums.month()));
        book.add(List.of("asOf", sums.asOf()));
        book.add(List.of("status", standing(sums)));
        sums.reasons().forEach(why -> book.add(List.of("why", Months.why(why).in(language))));
        FIGURES.forEach(figure -> book.add(List.of(figure.name(), figure.of().applyAsLong(sums.totals()))));
        book.add(List.of("paidOut", sums.paidOut()));
        book.add(List.of("owed", sums.owed()));
        Optional<PointsMonthView> points = client.wallets().month(month);
        points.ifPresent(found -> PointsLine.summarize(book, found));

        book.startSheet("Methods");
        book.add(header("method"));
        sums.methods().forEach(sum -> book.add(row(List.of(sum.method().name()), sum.figures())));

        book.startSheet("Payouts");
        book.add(List.of("paidOutDate", "payout"));
        sums.payouts().forEach(payout -> book.add(List.of(payout.date(), payout.amount())));

        book.startSheet("Deposits");
        book.add(List.of("paidOutDate", "soldDate", "amount", "otherSystems"));
        sums.deposits()
                .forEach(part ->
                        book.add(List.of(part.paidOutDate(), part.soldDate(), part.amount(), part.otherSystems())));
        points.ifPresent(found -> PointsLine.write(book, found));
        return sums;
    }

    private MonthView writeEntries(SheetWriter sheet) {
        List<String> header = header("time (KST)", "kind", "method");
        header.addAll(List.of("paidOut", "owed"));
        header.addAll(DETAILS);
        sheet.add(header);
        return Months.readEveryEntry(client, month, (line, asOf) -> {
            sheet.add(cellsOf(line, asOf));
            progress.accept(Months.progressAt(line));
        });
    }

    private static List<Object> cellsOf(SettledEntryView line, LocalDate asOf) {
        MoneyEntryView entry = line.entry();
        FiguresView figures = line.figures();
        List<Object> cells = row(
                List.of(
                        Format.time(entry.at()),
                        entry.kind().name(),
                        line.method().name()),
                figures);
        long paidOut = line.paidOutDate() == null || line.paidOutDate().isAfter(asOf) ? 0 : figures.payout();
        cells.addAll(List.of(paidOut, figures.awaiting() + figures.payout() - paidOut));
        Stream.of(
                        line.settlement(),
                        line.soldDate(),
                        line.paidOutDate(),
                        entry.orderId(),
                        entry.refundId(),
                        entry.tossOrderId(),
                        entry.transactionKey(),
                        entry.foreignAmount() == null ? "" : Format.foreign(entry.foreignAmount()))
                .forEach(detail -> cells.add(Objects.toString(detail, "")));
        return cells;
    }

    private static List<String> header(String... first) {
        List<String> header = new ArrayList<>(List.of(first));
        FIGURES.forEach(figure -> header.add(figure.name()));
        return header;
    }

    private static List<Object> row(List<String> first, FiguresView figures) {
        List<Object> cells = new ArrayList<>(first);
        FIGURES.forEach(figure -> cells.add(figure.of().applyAsLong(figures)));
        return cells;
    }

    private static String standing(MonthView sums) {
        return sums.provisional() ? "PROVISIONAL" : "FINAL";
    }
}
