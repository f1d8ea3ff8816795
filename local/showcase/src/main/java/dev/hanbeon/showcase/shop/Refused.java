package dev.hanbeon.showcase.shop;

import dev.hanbeon.showcase.shop.faults.Phrase;

/** A request that the shop turns down, with words for the visitor. */
final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final int status;
    final transient Phrase phrase;

    Refused(int status, String key, Object... arguments) {
        super(key, null, false, false);
        this.status = status;
        this.phrase = Phrase.of("refused." + key, arguments);
    }

    static Refused notFound() {
        return new Refused(404, "notFound");
    }

    static Refused field(String name) {
        return new Refused(400, "field", name);
    }
}
