package dev.hanbeon.terminal;

/** A failure that the user can put right, such as a port in use. It is shown as one line, with exit code 1. */
public final class UserError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public UserError(String message) {
        super(message);
    }

    public UserError(String message, Throwable cause) {
        super(message, cause);
    }
}
