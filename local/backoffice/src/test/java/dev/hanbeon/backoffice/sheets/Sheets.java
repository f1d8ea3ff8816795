package dev.hanbeon.backoffice.sheets;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Sheets as lists of text, for tests to read and to hand in. */
public final class Sheets {
    private Sheets() {}

    /** The first row is the header. */
    public static List<List<String>> rowsOf(byte[] file) {
        List<List<String>> rows = new ArrayList<>();
        linesOf(file)
                .forEach(line -> rows.add(new ArrayList<>(
                        line.cells().stream().map(SheetCell::text).toList())));
        return rows;
    }

    static List<SheetLine> linesOf(byte[] file) {
        try {
            SheetFile.Body<SheetLine> body = SheetFile.read(new ByteArrayInputStream(file), "utf-8")
                    .below(line -> Optional.of(line).filter(titles -> titles.width() > 1), Wording.of("prices.header"));
            List<SheetLine> lines = new ArrayList<>(List.of(body.header));
            body.forEachRow(lines::add, new ArrayList<>());
            return lines;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static byte[] write(SheetWriter.Type type, List<? extends List<?>> rows) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        SheetWriter sheet = type.writingTo(out);
        rows.forEach(sheet::add);
        sheet.finish();
        return out.toByteArray();
    }
}
