package dev.hanbeon.stack.cloud;

/** Thrown from a wrapped port to end an invocation where it stands. No handler catches an {@link Error}. */
public final class Crash extends Error {
    private static final long serialVersionUID = 1L;

    public Crash(String where) {
        super(where, null, false, false);
    }
}
