package dev.hanbeon.backoffice.cli;

import dev.hanbeon.backoffice.sheets.Wording;
import java.time.Duration;
import java.util.function.Consumer;

/** Says how far long work has got, every few seconds. Quick work says nothing. */
final class ProgressNotes implements Consumer<String> {
    private static final Duration INTERVAL = Duration.ofSeconds(3);

    private final OperatorCommand command;
    private long lastNanos = System.nanoTime();

    ProgressNotes(OperatorCommand command) {
        this.command = command;
    }

    void tell(Wording state) {
        accept(state.english());
    }

    @Override
    public synchronized void accept(String state) {
        if (System.nanoTime() - lastNanos >= INTERVAL.toNanos()) {
            lastNanos = System.nanoTime();
            command.note(state + " ...");
        }
    }
}
