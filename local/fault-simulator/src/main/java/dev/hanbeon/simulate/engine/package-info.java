@NullMarked
package dev.hanbeon.simulate.engine;

import org.jspecify.annotations.NullMarked;
