/** What runs the functions for the local stack, and the clock that they share. */
@NullMarked
package dev.hanbeon.stack.backend;

import org.jspecify.annotations.NullMarked;
