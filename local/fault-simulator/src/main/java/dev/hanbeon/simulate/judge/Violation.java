package dev.hanbeon.simulate.judge;

/**
 * A broken promise.
 *
 * @param check what should have held
 * @param detail where it did not
 */
public record Violation(Check check, String detail) {
    public Promise promise() {
        return check.promise();
    }
}
