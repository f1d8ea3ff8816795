@NullMarked
package dev.hanbeon.simulate;

import org.jspecify.annotations.NullMarked;
