/** Faults that a person sets off by hand. They act on the ports and the queues, so no service knows of them. */
@NullMarked
package dev.hanbeon.showcase.shop.faults;

import org.jspecify.annotations.NullMarked;
