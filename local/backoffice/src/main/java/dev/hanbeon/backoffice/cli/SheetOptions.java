package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.backoffice.sheets.SheetWriter;
import dev.hanbeon.backoffice.sheets.WorkbookWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where an export goes: to stdout as CSV, or to a workbook. */
final class SheetOptions {
    @Option(names = "--csv", description = "Print CSV for Excel.")
    boolean csv;

    @Option(names = "--xlsx", paramLabel = "FILE", description = "Write an Excel workbook to this file.")
    @Nullable
    Path workbook;

    boolean isAsked() {
        return csv || workbook != null;
    }

    void check(OperatorCommand command) {
        if (csv && (command.json || workbook != null)) {
            throw command.mistake("Give --csv or " + (command.json ? "--json" : "--xlsx") + ", not both");
        }
    }

    /** Nothing is printed or replaced unless the sheet is whole. A file that cannot be made fails before any row. */
    <R> R write(OperatorCommand command, Function<SheetWriter, R> fill) {
        return write(command, fill, "Sheet1", fill::apply);
    }

    /** Likewise, where the workbook holds more than the CSV can. */
    <R> R write(
            OperatorCommand command,
            Function<SheetWriter, R> fillCsv,
            String firstSheet,
            Function<WorkbookWriter, R> fillWorkbook) {
        try {
            return workbook == null
                    ? print(command.out(), fillCsv)
                    : save(workbook.toAbsolutePath(), firstSheet, fillWorkbook);
        } catch (IOException e) {
            throw unwritable(e);
        } catch (UncheckedIOException e) {
            throw unwritable(requireNonNull(e.getCause()));
        }
    }

    CommandFailure unwritable(IOException cause) {
        String why = cause.getMessage();
        if (cause instanceof FileSystemException) {
            why = cause instanceof NoSuchFileException ? "its folder does not exist" : cause.toString();
        }
        return new CommandFailure(
                Exit.FAILED,
                "UNWRITABLE_FILE",
                Objects.toString(workbook, "The sheet") + " cannot be written (" + why + ").");
    }

    private static <R> R print(PrintWriter out, Function<SheetWriter, R> fill) throws IOException {
        // A large sheet would not fit in memory. Only its owner can read a temporary file.
        Path draft = Files.createTempFile("hanbeon-", ".csv");
        draft.toFile().deleteOnExit();
        try {
            R result = fill(draft, SheetWriter.Type.CSV::writingTo, fill);
            try (Reader text = Files.newBufferedReader(draft)) {
                text.transferTo(out);
            }
            if (out.checkError()) {
                throw new IOException("stdout is closed or full");
            }
            return result;
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    private static <W extends SheetWriter, R> R fill(Path draft, Function<OutputStream, W> open, Function<W, R> fill)
            throws IOException {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
            W sheet = open.apply(out);
            R result = fill.apply(sheet);
            sheet.finish();
            return result;
        }
    }

    private static <R> R save(Path file, String firstSheet, Function<WorkbookWriter, R> fill) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder");
        }
        // Only its owner can read a temporary file, and a sheet may hold addresses.
        Path draft = Files.createTempFile(file.getParent(), ".hanbeon-", ".part");
        draft.toFile().deleteOnExit();
        try {
            R result = fill(draft, out -> new WorkbookWriter(out, firstSheet), fill);
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            return result;
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
