/** What the demo and the sample shop share: a buyer, a purchase of points, and the check that a story went as told. */
@NullMarked
package dev.hanbeon.showcase.story;

import org.jspecify.annotations.NullMarked;
