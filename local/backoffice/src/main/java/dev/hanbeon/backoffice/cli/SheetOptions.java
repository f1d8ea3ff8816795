package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNull;

import dev.hanbeon.backoffice.sheets.CsvWriter;
import dev.hanbeon.backoffice.sheets.SheetWriter;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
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
        try {
            return workbook == null ? print(command.out(), fill) : save(workbook.toAbsolutePath(), fill);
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
        StringWriter text = new StringWriter();
        SheetWriter sheet = new CsvWriter(text);
        R result = fill.apply(sheet);
        sheet.finish();
        if (out.append(text.getBuffer()).checkError()) {
            throw new IOException("stdout is closed or full");
        }
        return result;
    }

    private static <R> R save(Path file, Function<SheetWriter, R> fill) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException("it is a folder");
        }
        // Only its owner can read a temporary file, and a sheet may hold addresses.
        Path draft = Files.createTempFile(file.getParent(), ".hanbeon-", ".part");
        draft.toFile().deleteOnExit();
        try {
            R result;
            try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
                SheetWriter sheet = SheetWriter.Type.XLSX.writingTo(out);
                result = fill.apply(sheet);
                sheet.finish();
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
            return result;
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
