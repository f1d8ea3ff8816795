package dev.hanbeon.backoffice.console.transfers;

import dev.hanbeon.backoffice.console.view.Notice;
import dev.hanbeon.backoffice.console.view.Visit;
import dev.hanbeon.backoffice.month.MonthSheets;
import dev.hanbeon.backoffice.month.Months;
import dev.hanbeon.backoffice.sheets.SheetWriter;
import dev.hanbeon.backoffice.sheets.WorkbookWriter;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.api.payment.MonthView;
import dev.hanbeon.platform.http.Problem;
import dev.hanbeon.platform.store.Keys;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.web.Language;
import java.io.ByteArrayOutputStream;
import java.io.UncheckedIOException;
import java.time.YearMonth;
import java.util.List;

/** A month's workbook, as {@code month --xlsx} writes it. */
public record MonthWorkbook(ByteArrayOutputStream content, MonthView month) implements JobResult.Download {
    public static TransferPage make(Visit visit, SheetJobs jobs) {
        YearMonth month = Visit.month(TransferPage.answer(visit, "month"));
        Language language = visit.words().language();
        HanbeonClient admin = visit.admin();
        String id = Keys.digest(month.toString(), TransferPage.answer(visit, "key"));
        throw jobs.start(
                visit,
                id,
                SheetJobs.Subject.MONTH,
                progress -> write(new MonthSheets(admin, month, language, progress)));
    }

    private static MonthWorkbook write(MonthSheets sheets) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            WorkbookWriter book = new WorkbookWriter(out, MonthSheets.FIRST_SHEET);
            MonthView written = sheets.writeWorkbook(book);
            book.finish();
            return new MonthWorkbook(out, written);
        } catch (UncheckedIOException tooManyRows) {
            throw Problem.invalid("month", "has more entries than a workbook holds, so export it with --csv");
        }
    }

    @Override
    public String fileName() {
        return "month-" + month.month() + (month.provisional() ? "-provisional" : "") + ".xlsx";
    }

    @Override
    public SheetWriter.Type type() {
        return SheetWriter.Type.XLSX;
    }

    @Override
    public void drawOn(TransferPage sheet, Visit visit) {
        String ready = visit.say(
                "month.written", month.month(), Format.number(month.totals().entries()), visit.won(month.net()));
        sheet.page.notices.add(new Notice("good", ready, "", List.of(saveLink(visit))));
        for (MonthView.Reason reason : month.reasons()) {
            sheet.page.notices.add(
                    new Notice("info", Months.why(reason).in(visit.words().language())));
        }
    }
}
