package dev.hanbeon.backoffice.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the command lines in the pages of the manual. */
public final class DocumentedCommands {
    public static final Path DOCS = Path.of("../../docs");
    private static final Pattern COMMAND = Pattern.compile("(?m)(?<=^|`)\\./hanbeon ([^`\\n>|#]+)");
    private static final Pattern WORD = Pattern.compile("'([^']*)'|(\\S+)");

    private DocumentedCommands() {}

    public static List<List<String>> commandsIn(String text) {
        return COMMAND.matcher(text)
                .results()
                .map(command -> WORD.matcher(command.group(1))
                        .results()
                        .map(word -> Objects.toString(word.group(1), word.group(2)))
                        .toList())
                .toList();
    }

    public static List<String> runbookSections() throws IOException {
        return Stream.of(Files.readString(DOCS.resolve("runbook.md")).split("(?m)^(?=##+ )"))
                .filter(section -> section.startsWith("### "))
                .toList();
    }
}
