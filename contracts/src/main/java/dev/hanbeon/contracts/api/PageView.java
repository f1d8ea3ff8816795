package dev.hanbeon.contracts.api;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** @param next the cursor of the page after; a list has ended only when it is null */
public record PageView<T>(List<T> items, @Nullable String next) {}
