package dev.hanbeon.backoffice.console.view;

/** Thrown by a page whose answer is another page. */
public final class Redirect extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public final String target;

    public Redirect(String target) {
        super(null, null, false, false);
        this.target = target;
    }
}
