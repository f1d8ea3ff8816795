package dev.hanbeon.app;

import static dev.hanbeon.backoffice.cli.DocumentedCommands.DOCS;
import static dev.hanbeon.backoffice.cli.DocumentedCommands.commandsIn;
import static dev.hanbeon.backoffice.cli.DocumentedCommands.runbookSections;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** The commands in the docs are parsed. The back office's {@code RunbookTest} runs those of the runbook. */
class DocumentedCommandsTest {
    @ParameterizedTest
    @ValueSource(strings = {"runbook.md", "operations.md"})
    void everyCommandIsOneThatTheCommandLineAccepts(String page) throws IOException {
        List<List<String>> commands = commandsIn(Files.readString(DOCS.resolve(page)));

        assertThat(commands).hasSizeGreaterThan(20);
        CommandLine parser = Hanbeon.commandLine();
        for (List<String> words : commands) {
            List<CommandLine> chain =
                    parser.parseArgs(words.toArray(String[]::new)).asCommandLineList();
            assertThat(chain.get(chain.size() - 1).getSubcommands())
                    .as("%s", words)
                    .isEmpty();
        }
    }

    @Test
    void everySectionOfTheRunbookEndsInACommand() throws IOException {
        assertThat(runbookSections())
                .isNotEmpty()
                .allSatisfy(section -> assertThat(section).containsPattern("(?m)^\\./hanbeon .*\\n```\\s*\\z"));
    }
}
