package dev.hanbeon.backoffice.console.view;

import dev.hanbeon.terminal.Format;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One value, ready to print.
 *
 * @param style CSS classes
 * @param note a second, quieter line
 */
public record Cell(String text, String style, @Nullable String href, String note, List<Link> buttons) {
    public static final Cell BLANK = of("");

    public static Cell of(@Nullable String text) {
        return new Cell(printable(text), "", null, "", List.of());
    }

    public static Cell buttons(List<Link> buttons) {
        return new Cell("", "", null, "", buttons);
    }

    public Cell styled(String classes) {
        return new Cell(text, classes, href, note, buttons);
    }

    public Cell linked(String target) {
        return new Cell(text, style, target, note, buttons);
    }

    public Cell noting(@Nullable String line) {
        return new Cell(text, style, href, printable(line), buttons);
    }

    public boolean isBlank() {
        return text.isEmpty() && note.isEmpty() && buttons.isEmpty();
    }

    private static String printable(@Nullable String text) {
        return text == null ? "" : Format.printable(text);
    }
}
