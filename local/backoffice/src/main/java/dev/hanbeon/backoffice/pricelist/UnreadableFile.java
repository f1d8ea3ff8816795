package dev.hanbeon.backoffice.pricelist;

/** A file whose rows cannot even be told apart. */
public final class UnreadableFile extends RuntimeException {
    private static final long serialVersionUID = 1L;

    UnreadableFile(String message) {
        super(message);
    }
}
