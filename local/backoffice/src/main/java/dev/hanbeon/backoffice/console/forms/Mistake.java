package dev.hanbeon.backoffice.console.forms;

/** An answer that cannot be sent. */
final class Mistake extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final String field;
    final String messageKey;

    Mistake(String field, String messageKey) {
        super(field + ": " + messageKey, null, false, false);
        this.field = field;
        this.messageKey = messageKey;
    }
}
