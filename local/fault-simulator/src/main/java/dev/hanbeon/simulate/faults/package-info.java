@NullMarked
package dev.hanbeon.simulate.faults;

import org.jspecify.annotations.NullMarked;
