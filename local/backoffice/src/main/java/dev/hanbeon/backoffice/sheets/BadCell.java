package dev.hanbeon.backoffice.sheets;

/** A value that cannot be read. Its message continues a sentence that starts with the value. */
public final class BadCell extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;
    private static final int MAX_CHARS_QUOTED = 40;

    private final transient Wording why;

    public BadCell(String key, Object... arguments) {
        super(Wording.of(key, arguments).english());
        why = Wording.of(key, arguments);
    }

    public Wording about(String cell) {
        return Wording.of(
                "cell", cell.length() > MAX_CHARS_QUOTED ? cell.substring(0, MAX_CHARS_QUOTED) + "..." : cell, why);
    }
}
