package dev.hanbeon.terminal;

import java.io.PrintWriter;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;

/** CSV for Excel, which needs a BOM to read UTF-8 and runs any cell that looks like a formula. */
public final class Spreadsheet {
    private static final Pattern FORMULA = Pattern.compile("^[\\s\\p{Z}]*[=+\\-@＝＋－＠]");

    /** Excel would drop the zeros of 007, round a long id and read 1E5 as 100000. */
    private static final Pattern NUMBER = Pattern.compile("\\d+([eE]\\d+)?");

    private final StringBuilder text = new StringBuilder("\uFEFF");

    /** A {@link Number} stays a number, and anything else becomes text. */
    public void add(List<?> cells) {
        text.append(CSVFormat.EXCEL.format(cells.stream()
                        .map(cell -> cell instanceof Number ? cell : asText(cell.toString()))
                        .toArray()))
                .append("\r\n");
    }

    public void print(PrintWriter out) {
        out.append(text).flush();
    }

    private static String asText(String cell) {
        String line = Format.printable(cell);
        return FORMULA.matcher(line).find() || NUMBER.matcher(line).matches() ? "'" + line : line;
    }
}
