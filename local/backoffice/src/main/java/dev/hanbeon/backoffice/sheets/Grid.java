package dev.hanbeon.backoffice.sheets;

import java.util.function.Predicate;

/** One way to see a file as lines of cells: a sheet of a workbook, or text cut at one separator. */
interface Grid {
    /** Hands over each line, for as long as the reader returns true. */
    void read(Predicate<SheetLine> reader);
}
