package dev.hanbeon.backoffice.console.view;

/** @param style CSS classes */
public record Link(String text, String href, String style) {}
