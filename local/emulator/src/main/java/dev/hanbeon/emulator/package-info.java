@NullMarked
package dev.hanbeon.emulator;

import org.jspecify.annotations.NullMarked;
