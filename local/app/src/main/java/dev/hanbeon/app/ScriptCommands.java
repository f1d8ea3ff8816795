package dev.hanbeon.app;

import dev.hanbeon.terminal.UserError;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Puts these in the help and in completion. The launcher runs them as scripts, since they need no built app. */
final class ScriptCommands {
    private ScriptCommands() {}

    @Command(name = "test", description = "Install the tools, then run the linters and every test.")
    static final class RunChecks implements Runnable {
        @Parameters(paramLabel = "MAVEN_ARGUMENT", description = "Passed to Maven.")
        List<String> mavenArguments = List.of();

        @Override
        public void run() {
            throw new UserError("The launcher runs the tests: use ./hanbeon test");
        }
    }

    @Command(name = "package", description = "Build an archive that runs anywhere without Maven.")
    static final class Pack implements Runnable {
        @Option(names = "--out", paramLabel = "DIR", description = "Where to write it. Default: the current directory.")
        String out = ".";

        @Override
        public void run() {
            throw new UserError("The launcher builds the archive: use ./hanbeon package");
        }
    }
}
