/** The commands behind {@code ./hanbeon}. */
@NullMarked
package dev.hanbeon.app;

import org.jspecify.annotations.NullMarked;
