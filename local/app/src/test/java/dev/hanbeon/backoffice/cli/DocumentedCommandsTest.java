package dev.hanbeon.backoffice.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hanbeon.app.Hanbeon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine;

/** The commands in the docs are parsed. {@link RunbookTest} runs the runbook's. */
class DocumentedCommandsTest {
    private static final Path DOCS = Path.of("../../docs");
    private static final Pattern COMMAND = Pattern.compile("(?m)(?<=^|`)\\./hanbeon ([^`\\n>|#]+)");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    static List<List<String>> commandsIn(String text) {
        return COMMAND.matcher(text)
                .results()
                .map(command -> WORD.matcher(command.group(1))
                        .results()
                        .map(word -> Objects.toString(word.group(1), word.group(2)))
                        .toList())
                .toList();
    }

    static List<String> runbookSections() throws IOException {
        return Stream.of(Files.readString(DOCS.resolve("runbook.md")).split("(?m)^(?=##+ )"))
                .filter(section -> section.startsWith("### "))
                .toList();
    }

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
