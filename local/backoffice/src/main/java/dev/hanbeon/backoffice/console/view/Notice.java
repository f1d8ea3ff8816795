package dev.hanbeon.backoffice.console.view;

import dev.hanbeon.terminal.Format;
import dev.hanbeon.web.Language;
import java.util.List;

/**
 * A message above a page's content.
 *
 * @param tone one of the stylesheet's: info, good, warn or bad
 * @param detail a quieter line under the text
 */
public record Notice(String tone, String text, String detail, List<Link> buttons) {
    public Notice {
        text = Format.printable(text);
        detail = Format.printable(detail);
    }

    public Notice(String tone, String text, String detail) {
        this(tone, text, detail, List.of());
    }

    public Notice(String tone, String text) {
        this(tone, text, "");
    }

    /** The API speaks English, so only a reader of English is given its words. */
    public static Notice trouble(Visit visit, String text, String english, String otherwise) {
        return new Notice("bad", text, visit.words().language() == Language.ENGLISH ? english : otherwise);
    }
}
