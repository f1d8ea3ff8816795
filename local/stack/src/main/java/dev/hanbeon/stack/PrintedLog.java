package dev.hanbeon.stack;

import dev.hanbeon.platform.ports.Log;
import dev.hanbeon.platform.ports.PortFailure;
import dev.hanbeon.stack.cloud.Crash;
import dev.hanbeon.stack.cloud.Lambda;
import dev.hanbeon.stack.cloud.Observer;
import java.io.PrintWriter;
import java.time.InstantSource;
import java.time.temporal.ChronoUnit;
import org.jspecify.annotations.Nullable;

/** Prints the functions' logs. Only what may be a bug gets a stack trace. */
public record PrintedLog(PrintWriter out, InstantSource clock, Log.Level threshold) implements Observer {
    @Override
    public void logged(
            Lambda lambda, Log.Level level, String message, @Nullable String orderId, @Nullable Throwable cause) {
        if (level.compareTo(threshold) < 0) {
            return;
        }
        String line = "%s %-5s %s: %s%s%s"
                .formatted(
                        clock.instant().truncatedTo(ChronoUnit.SECONDS),
                        level,
                        lambda,
                        message,
                        orderId == null ? "" : " (order " + orderId + ")",
                        cause == null ? "" : ": " + cause.getMessage());
        // A message may quote a caller, who must not forge a line or steer the terminal.
        out.println(line.replaceAll("\\p{Cc}", "?"));
        if (level == Log.Level.ERROR && cause != null && !(cause instanceof PortFailure || cause instanceof Crash)) {
            cause.printStackTrace(out);
        }
        out.flush();
    }
}
