package dev.hanbeon.terminal;

import java.io.PrintWriter;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** A command that writes to the command line's streams, which tests replace. */
public abstract class TerminalCommand {
    @Spec
    @SuppressWarnings("NullAway.Init") // Picocli sets it.
    protected CommandSpec spec;

    public final PrintWriter out() {
        return spec.commandLine().getOut();
    }

    public final PrintWriter err() {
        return spec.commandLine().getErr();
    }

    /** A mistake in the arguments, which exits with 2. */
    public final ParameterException mistake(String message) {
        return new ParameterException(spec.commandLine(), Format.printable(message));
    }
}
