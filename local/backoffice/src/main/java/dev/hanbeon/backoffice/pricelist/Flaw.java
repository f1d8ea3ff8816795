package dev.hanbeon.backoffice.pricelist;

/** What is wrong at one place in a file. Lines and columns count from 1. */
public record Flaw(long line, int column, String title, String message) {
    public String sentence() {
        return "line " + line + ", column " + column + (title.isEmpty() ? "" : " (" + title + ")") + ": " + message;
    }
}
