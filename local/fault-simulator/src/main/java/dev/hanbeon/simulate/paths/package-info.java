@NullMarked
package dev.hanbeon.simulate.paths;

import org.jspecify.annotations.NullMarked;
