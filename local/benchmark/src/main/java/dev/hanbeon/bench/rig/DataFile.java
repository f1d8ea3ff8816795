package dev.hanbeon.bench.rig;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.hanbeon.contracts.json.Json;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** The benchmark's inputs are JSON files, each beside the record that holds it. */
public final class DataFile {
    private DataFile() {}

    public static <T> T read(String name, Class<T> record) {
        try (InputStream file = requireNonNull(record.getResourceAsStream(name), name)) {
            return Json.read(new String(file.readAllBytes(), UTF_8), record);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
