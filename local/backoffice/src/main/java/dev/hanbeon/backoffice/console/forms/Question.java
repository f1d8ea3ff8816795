package dev.hanbeon.backoffice.console.forms;

import dev.hanbeon.backoffice.console.view.Notice;

/** Something that follows from the answers, and that the operator must see before they are sent. */
final class Question extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final String token;
    final transient Notice notice;

    Question(String token, Notice notice) {
        super(null, null, false, false);
        this.token = token;
        this.notice = notice;
    }
}
