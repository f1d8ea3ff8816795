package dev.hanbeon.backoffice.sheets;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.util.List;

/**
 * Writes a sheet a row at a time. A {@link Number} stays a number, and anything else is text that no spreadsheet runs
 * or converts. A failure to write is an {@link UncheckedIOException}.
 */
public interface SheetWriter {
    enum Type {
        CSV("text/csv; charset=utf-8"),
        XLSX("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet");

        public final String mediaType;

        Type(String mediaType) {
            this.mediaType = mediaType;
        }

        public SheetWriter writingTo(OutputStream out) {
            return this == CSV ? new CsvWriter(new OutputStreamWriter(out, UTF_8)) : new WorkbookWriter(out, "Sheet1");
        }
    }

    /** The first row is the header. */
    void add(List<?> cells);

    /** Completes the sheet, and leaves its stream open. */
    void finish();
}
