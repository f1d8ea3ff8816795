package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file beside a workbook that names its batch until the workbook is whole. With it, running an interrupted export again
 * finishes that batch. Without it, a new batch would leave the prepared orders in no sheet.
 *
 * @param workbook null where there is nothing to mark
 */
record BatchMarker(@Nullable Path workbook) {
    /** Returns the batch to write: the unfinished one, or else the one that was asked for, or else the fresh one. */
    String begin(@Nullable String asked, String fresh) throws IOException {
        String name = requireNonNullElse(asked, fresh);
        if (workbook == null) {
            return name;
        }
        String unfinished = Files.exists(marker()) ? Files.readString(marker()).strip() : "";
        if (!unfinished.isEmpty() && (asked == null || asked.equals(unfinished))) {
            return unfinished;
        }
        if (!unfinished.isEmpty()) {
            throw new IOException("batch " + unfinished + " is unfinished there: run the command without --batch");
        }
        if (Files.exists(workbook) && Files.size(workbook) > 0) {
            throw new IOException("it exists, and may be the only sheet of an earlier batch: give another name");
        }
        Files.writeString(marker(), name);
        return name;
    }

    void finish() {
        try {
            if (workbook != null) {
                Files.deleteIfExists(marker());
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path marker() {
        return Path.of(workbook + ".unfinished");
    }
}
