package dev.hanbeon.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.ParameterException;

/** Gives every command the same output, parsing and reports of failure. */
public final class Commands {
    private Commands() {}

    /** @param expected a failure that, like {@link UserError}, is shown as one line */
    public static CommandLine of(Object root, Class<? extends Exception> expected) {
        return new CommandLine(root)
                .setOut(new PrintWriter(System.out, true, UTF_8))
                .setErr(new PrintWriter(System.err, true, UTF_8))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, args) -> reportUsage(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> reportFailure(failure, command, expected));
    }

    private static int reportUsage(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        command.getErr().println("hanbeon: " + mistake.getMessage() + " (see ./" + name + " --help)");
        return ExitCode.USAGE;
    }

    private static int reportFailure(Exception failure, CommandLine command, Class<? extends Exception> expected)
            throws Exception {
        if (!(failure instanceof UserError || expected.isInstance(failure))) {
            // Anything else is our own fault, and its stack trace belongs in the bug report.
            throw failure;
        }
        command.getErr().println("hanbeon: " + failure.getMessage());
        return ExitCode.SOFTWARE;
    }
}
