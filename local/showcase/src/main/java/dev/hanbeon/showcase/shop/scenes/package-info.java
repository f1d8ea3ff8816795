/** Guided scenes: faults in a set order, one step for each click. */
@NullMarked
package dev.hanbeon.showcase.shop.scenes;

import org.jspecify.annotations.NullMarked;
