package dev.hanbeon.backoffice.sheets;

import static java.util.stream.Collectors.joining;

import dev.hanbeon.terminal.Format;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** An .xlsx workbook, written a sheet at a time. It holds a few rows in memory, and shares no strings, which would all stay there. */
public final class WorkbookWriter implements SheetWriter {
    private static final int ROWS_HELD = 500;
    private static final int MIN_WIDTH = 16;
    private static final int MAX_WIDTH = 60;

    /** A blank cell has it too, so that a number which is typed there later keeps its zeros and all of its digits. */
    private static final String TEXT_FORMAT = "@";

    private final Workbook workbook;
    private final Map<Integer, Integer> widths = new HashMap<>();
    private Worksheet sheet;
    private int rows;

    public WorkbookWriter(OutputStream out, String firstSheet) {
        workbook = new Workbook(out, "Hanbeon", null);
        sheet = open(firstSheet);
    }

    /** Completes the current sheet. The rows that follow go to a new one. */
    public void startSheet(String name) {
        try {
            sheet.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        sheet = open(name);
        widths.clear();
        rows = 0;
    }

    @Override
    public void add(List<?> cells) {
        if (rows == Worksheet.MAX_ROWS) {
            throw new UncheckedIOException(
                    new IOException("a workbook holds at most " + Format.number(rows) + " rows"));
        }
        for (int column = 0; column < cells.size(); column++) {
            put(column, cells.get(column));
        }
        if (++rows % ROWS_HELD == 0) {
            try {
                sheet.flush();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }

    @Override
    public void finish() {
        try {
            workbook.finish();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Worksheet open(String name) {
        Worksheet opened = workbook.newWorksheet(name);
        opened.freezePane(0, 1);
        return opened;
    }

    private void put(int column, Object cell) {
        if (cell instanceof Number number) {
            sheet.value(rows, column, number);
            return;
        }
        String text = cell.toString().lines().map(Format::printable).collect(joining("\n"));
        if (!text.isEmpty()) {
            sheet.inlineString(rows, column, WorkbookSheet.ESCAPE.matcher(text).replaceAll("_x005F$0"));
        }
        sheet.style(rows, column).format(TEXT_FORMAT).set();
        if (rows < ROWS_HELD) {
            int width = Math.min(MAX_WIDTH, Math.max(MIN_WIDTH, Format.width(text) + 2));
            sheet.width(column, widths.merge(column, width, Math::max));
        }
    }
}
