package dev.hanbeon.backoffice.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/**
 * A file beside a workbook that names its batch until the workbook is whole. With it, running an interrupted export again
 * finishes that batch. Without it, a new batch would leave the prepared orders in no sheet.
 */
final class BatchMarker implements AutoCloseable {
    private final Path workbook;
    private final Path file;
    private final FileChannel channel;

    BatchMarker(Path workbook) throws IOException {
        this.workbook = workbook;
        file = Path.of(workbook + ".unfinished");
        channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.READ, StandardOpenOption.WRITE);
    }

    /** Returns the batch to write: the unfinished one, or else the one that was asked for, or else the fresh one. */
    String begin(@Nullable String asked, String fresh) throws IOException {
        // Of two runs at once, the later workbook would replace the other and lack some of its orders.
        if (!lock()) {
            throw new IOException("another export is writing it");
        }
        String unfinished = new String(Channels.newInputStream(channel).readAllBytes(), UTF_8).strip();
        if (!unfinished.isEmpty()) {
            if (asked != null && !asked.equals(unfinished)) {
                throw new IOException("batch " + unfinished + " is unfinished there: run the command without --batch");
            }
            return unfinished;
        }
        if (Files.exists(workbook) && Files.size(workbook) > 0) {
            finish();
            throw new IOException("it exists, and may be the only sheet of an earlier batch: give another name");
        }
        String name = requireNonNullElse(asked, fresh);
        channel.write(UTF_8.encode(name));
        channel.force(true);
        return name;
    }

    void finish() throws IOException {
        Files.deleteIfExists(file);
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }

    private boolean lock() throws IOException {
        try {
            return channel.tryLock() != null;
        } catch (OverlappingFileLockException heldInThisProcess) {
            return false;
        }
    }
}
