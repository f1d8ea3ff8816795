package dev.hanbeon.backoffice.cli;

import static java.util.Objects.requireNonNullElse;

import dev.hanbeon.backoffice.connection.ApiOptions;
import dev.hanbeon.client.ApiException;
import dev.hanbeon.client.HanbeonClient;
import dev.hanbeon.contracts.json.Json;
import dev.hanbeon.terminal.Column;
import dev.hanbeon.terminal.Commands;
import dev.hanbeon.terminal.Format;
import dev.hanbeon.terminal.Table;
import dev.hanbeon.terminal.TerminalCommand;
import java.io.Console;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * A command that is only a client of {@code /admin}. Results go to stdout, and only once its last call has been
 * answered; questions, notes and progress go to stderr.
 *
 * <p>A command that is a method takes this class, or one that extends it, as a {@code @Mixin}.
 */
class OperatorCommand extends TerminalCommand implements Commands.Reporter {
    @Mixin
    ApiOptions api = new ApiOptions();

    @Option(names = "--json", description = "Print one JSON value, and nothing else, on stdout.")
    boolean json;

    private @Nullable HanbeonClient client;

    final HanbeonClient client() {
        if (client == null) {
            client = api.client();
        }
        return client;
    }

    /** The API's time, which on the local stack is not this machine's. */
    final Instant now() {
        return client().api().now();
    }

    final void say(String line) {
        out().println(Format.printable(line));
    }

    final void note(String line) {
        err().println(Format.printable(line));
    }

    /** Prints the value for a script, or else lets the command print for people. */
    final void print(Object value, Runnable forPeople) {
        if (json) {
            out().println(Json.write(value));
        } else {
            forPeople.run();
        }
    }

    final <T> void show(T thing, List<Column<T>> fields) {
        print(thing, () -> Table.printFields(out(), fields, thing));
    }

    /** The thing's fields, and a table of its history. */
    final <T, H> void show(T thing, List<Column<T>> fields, @Nullable List<H> history, List<Column<H>> columns) {
        print(thing, () -> {
            Table.printFields(out(), fields, thing);
            section(history, columns);
        });
    }

    /** A table after a blank line, or nothing if it has no rows. */
    final <T> void section(@Nullable List<T> rows, List<Column<T>> columns) {
        Table<T> table = Table.of(columns, requireNonNullElse(rows, List.of()));
        if (!table.isEmpty()) {
            out().println();
            table.print(out());
        }
    }

    /** Returns only if the operator agrees. A pipe cannot agree, so that a script never does by accident. */
    final void confirm(Consent consent, String action) {
        if (consent.yes) {
            return;
        }
        Console terminal = terminal();
        if (terminal == null) {
            throw new CommandFailure(
                    Exit.NOT_CONFIRMED,
                    "NOT_CONFIRMED",
                    "There is no terminal to confirm on, so nothing was done. Add --yes to: " + action);
        }
        note(action);
        err().append("Go ahead on " + client().api().url() + "? [y/N] ").flush();
        if (!Objects.toString(terminal.readLine(), "").strip().matches("(?i)y|yes|네|예")) {
            throw new CommandFailure(Exit.NOT_CONFIRMED, "NOT_CONFIRMED", "Not confirmed, so nothing was done.");
        }
    }

    /** JDK 22 to 24 have a console even for a pipe. Their way to tell is newer than the release that we compile for. */
    @SuppressWarnings("SystemConsoleNull")
    private static @Nullable Console terminal() {
        Console console = System.console();
        try {
            return console != null
                            && (boolean) Console.class.getMethod("isTerminal").invoke(console)
                    ? console
                    : null;
        } catch (ReflectiveOperationException beforeJdk22) {
            return console;
        }
    }

    @Override
    public final int report(Exception cause) throws Exception {
        if (cause instanceof ApiException refusal) {
            return report(CommandFailure.of(refusal));
        }
        if (!(cause instanceof CommandFailure failure)) {
            throw cause;
        }
        note("hanbeon: " + failure.getMessage());
        print(Map.of("error", failure.problem), () -> {});
        return failure.exit;
    }
}
