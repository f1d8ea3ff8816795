package dev.hanbeon.terminal;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Rows in aligned columns. It keeps only their text, and leaves out a column that is empty in every row. */
public final class Table<T> {
    /** A longer cell is shown whole, but does not make every other row as wide. */
    private static final int MAX_PADDED_WIDTH = 100;

    private final List<Column<T>> columns;
    private final List<List<String>> rows = new ArrayList<>();

    public Table(List<Column<T>> columns) {
        this.columns = columns;
    }

    public static <T> Table<T> of(List<Column<T>> columns, Iterable<T> rows) {
        Table<T> table = new Table<>(columns);
        rows.forEach(table::add);
        return table;
    }

    public void add(T row) {
        rows.add(columns.stream()
                .map(column -> Format.printable(column.cell().apply(row)))
                .toList());
    }

    public boolean isEmpty() {
        return rows.isEmpty();
    }

    public void print(PrintWriter out) {
        int[] widths = IntStream.range(0, columns.size()).map(this::widthOf).toArray();
        out.println(line(
                columns.stream()
                        .map(column -> column.title().toUpperCase(Locale.ROOT))
                        .toList(),
                widths));
        rows.forEach(row -> out.println(line(row, widths)));
    }

    /** One thing on its own, a field to a line. */
    public static <T> void printFields(PrintWriter out, List<Column<T>> fields, T thing) {
        List<Column<T>> present = fields.stream()
                .filter(field -> !field.cell().apply(thing).isEmpty())
                .toList();
        int width =
                present.stream().mapToInt(field -> field.title().length()).max().orElse(0);
        for (Column<T> field : present) {
            out.println(field.title()
                    + " ".repeat(width + 2 - field.title().length())
                    + Format.printable(field.cell().apply(thing)));
        }
    }

    private int widthOf(int column) {
        if (rows.stream().allMatch(row -> row.get(column).isEmpty())) {
            return 0;
        }
        int widest = rows.stream()
                .mapToInt(row -> Format.width(row.get(column)))
                .max()
                .orElse(0);
        return Math.max(columns.get(column).title().length(), Math.min(widest, MAX_PADDED_WIDTH));
    }

    private String line(List<String> cells, int[] widths) {
        StringBuilder line = new StringBuilder();
        for (int i = 0; i < widths.length; i++) {
            if (widths[i] > 0) {
                String padding = " ".repeat(Math.max(0, widths[i] - Format.width(cells.get(i))));
                line.append(columns.get(i).rightAligned() ? padding + cells.get(i) : cells.get(i) + padding)
                        .append("  ");
            }
        }
        return line.toString().stripTrailing();
    }
}
