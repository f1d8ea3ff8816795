package dev.hanbeon.simulators.moto;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A moto process on a free loopback port. It ends when this is closed, or when this JVM dies. */
public record Moto(Process process, URI url) implements AutoCloseable {
    private static final Duration START_LIMIT = Duration.ofMinutes(2);
    private static final Duration STOP_LIMIT = Duration.ofSeconds(5);

    /**
     * Returns once moto accepts requests.
     *
     * @param python the interpreter that {@code scripts/install-moto} prints
     * @param launcher the repository's {@code local/moto/launch.py}
     */
    public static Moto start(Path python, Path launcher) throws IOException {
        Process process = new ProcessBuilder(python.toString(), "-B", launcher.toString(), "0", "--exit-on-stdin-close")
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        // Killing a launcher that hangs is what ends the read below.
        CompletableFuture<Void> watchdog = CompletableFuture.runAsync(
                process::destroyForcibly, CompletableFuture.delayedExecutor(START_LIMIT.toSeconds(), TimeUnit.SECONDS));
        String firstLine = process.inputReader(UTF_8).readLine();
        watchdog.cancel(false);
        if (firstLine == null || !firstLine.startsWith("http://")) {
            process.destroyForcibly();
            throw new IOException("moto did not start with " + python + "; its own message is on stderr");
        }
        return new Moto(process, URI.create(firstLine));
    }

    @Override
    public void close() {
        process.destroy();
        try {
            process.waitFor(STOP_LIMIT.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            process.destroyForcibly();
        }
    }
}
