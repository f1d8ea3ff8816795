@NullMarked
package dev.hanbeon.simulate.plants;

import org.jspecify.annotations.NullMarked;
