package dev.hanbeon.backoffice.sheets;

import java.util.Comparator;

/** What is wrong at one place in a file. Lines and columns count from 1. */
public record Flaw(long line, int column, String title, Wording message) {
    public static final Comparator<Flaw> IN_FILE_ORDER =
            Comparator.comparingLong(Flaw::line).thenComparingInt(Flaw::column);

    public String sentence() {
        return "line " + line + ", column " + column + (title.isEmpty() ? "" : " (" + title + ")") + ": "
                + message.english();
    }
}
