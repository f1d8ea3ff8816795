package dev.hanbeon.backoffice.cli;

/** The exit codes of the operators' commands. Scripts rely on them, and {@code docs/operations.md} lists them. */
final class Exit {
    static final int OK = 0;
    static final int FAILED = 1;
    static final int DIFFERENCE = 3;
    static final int NOT_FOUND = 4;
    static final int NOT_CONFIRMED = 5;
    static final int NOT_SAFE_YET = 6;
    static final int OUTCOME_UNKNOWN = 7;

    private Exit() {}
}
