/** The sample shop and its fault panel, which only the local stack serves. */
@NullMarked
package dev.hanbeon.showcase.shop;

import org.jspecify.annotations.NullMarked;
