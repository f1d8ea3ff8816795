@NullMarked
package dev.hanbeon.stack;

import org.jspecify.annotations.NullMarked;
