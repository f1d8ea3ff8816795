package dev.hanbeon.emulator;

/** The emulator or its templates cannot be had, for a reason that the user can put right. */
public final class EmulatorException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    EmulatorException(String message) {
        super(message);
    }

    EmulatorException(String message, Throwable cause) {
        super(message, cause);
    }
}
