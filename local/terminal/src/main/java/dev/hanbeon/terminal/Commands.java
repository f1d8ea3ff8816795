package dev.hanbeon.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Help;
import picocli.CommandLine.IHelpSectionRenderer;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.UsageMessageSpec;
import picocli.CommandLine.ParameterException;

/** Gives every command the same output, parsing and reports of failure. */
public final class Commands {
    /** A command, or a mixin of one, that reports failures in its own way. */
    public interface Reporter {
        /** Returns the exit code, or throws a failure that it does not know. */
        int report(Exception failure) throws Exception;
    }

    private Commands() {}

    /** @param expected a failure that, like {@link UserError}, is shown as one line */
    public static CommandLine of(Object root, Class<? extends Exception> expected) {
        CommandLine commandLine = new CommandLine(root);
        Map<String, IHelpSectionRenderer> sections = new HashMap<>(commandLine.getHelpSectionMap());
        sections.put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, Commands::listSubcommands);
        return commandLine
                .setHelpSectionMap(sections)
                .setOut(new PrintWriter(System.out, true, UTF_8))
                .setErr(new PrintWriter(System.err, true, UTF_8))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setParameterExceptionHandler((mistake, args) -> reportUsage(mistake))
                .setExecutionExceptionHandler((failure, command, parsed) -> reportFailure(failure, command, expected));
    }

    private static String listSubcommands(Help help) {
        HelpOrder order = help.commandSpec().userObject().getClass().getAnnotation(HelpOrder.class);
        Map<String, Help> listed = new LinkedHashMap<>(help.subcommands());
        if (order != null) {
            for (String name : order.value()) {
                listed.put(name, listed.remove(name));
            }
        }
        return help.commandList(listed);
    }

    private static int reportUsage(ParameterException mistake) {
        CommandLine command = mistake.getCommandLine();
        String name = command.getCommandSpec().qualifiedName();
        command.getErr().println("hanbeon: " + mistake.getMessage() + " (see ./" + name + " --help)");
        return ExitCode.USAGE;
    }

    private static int reportFailure(Exception failure, CommandLine command, Class<? extends Exception> expected)
            throws Exception {
        List<CommandSpec> parts =
                new ArrayList<>(command.getCommandSpec().mixins().values());
        parts.add(command.getCommandSpec());
        for (CommandSpec part : parts) {
            if (part.userObject() instanceof Reporter own) {
                return own.report(failure);
            }
        }
        if (!(failure instanceof UserError || expected.isInstance(failure))) {
            // Anything else is our own fault, and its stack trace belongs in the bug report.
            throw failure;
        }
        command.getErr().println("hanbeon: " + failure.getMessage());
        return ExitCode.SOFTWARE;
    }
}
