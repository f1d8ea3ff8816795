@NullMarked
package dev.hanbeon.simulate.judge;

import org.jspecify.annotations.NullMarked;
