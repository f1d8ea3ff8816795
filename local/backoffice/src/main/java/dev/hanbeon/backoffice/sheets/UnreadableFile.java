package dev.hanbeon.backoffice.sheets;

/** A file whose rows cannot even be told apart. Its message continues a sentence that starts with the file's name. */
public final class UnreadableFile extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public final transient Wording why;

    public UnreadableFile(String key, Object... arguments) {
        super(Wording.of(key, arguments).english());
        why = Wording.of(key, arguments);
    }
}
