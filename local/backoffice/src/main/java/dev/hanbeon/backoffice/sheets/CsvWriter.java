package dev.hanbeon.backoffice.sheets;

import dev.hanbeon.terminal.Format;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import org.apache.commons.csv.CSVFormat;

/** CSV for Excel, which needs a BOM to read UTF-8. */
public final class CsvWriter implements SheetWriter {
    private final Writer out;
    private String start = "\uFEFF";

    public CsvWriter(Writer out) {
        this.out = out;
    }

    @Override
    public void add(List<?> cells) {
        Object[] values = cells.stream()
                .map(cell -> cell instanceof String text ? TextMark.add(Format.printable(text)) : cell)
                .toArray();
        try {
            out.write(start + CSVFormat.EXCEL.format(values) + "\r\n");
            start = "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void finish() {
        try {
            out.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
