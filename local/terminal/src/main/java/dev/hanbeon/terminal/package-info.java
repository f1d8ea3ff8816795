@NullMarked
package dev.hanbeon.terminal;

import org.jspecify.annotations.NullMarked;
