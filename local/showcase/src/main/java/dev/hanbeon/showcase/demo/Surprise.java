package dev.hanbeon.showcase.demo;

/** A timeline or a scene did not go as promised. */
public final class Surprise extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Surprise(String what) {
        super(what);
    }

    public static void unless(boolean holds, String promise) {
        if (!holds) {
            throw new Surprise("Expected that " + promise);
        }
    }
}
