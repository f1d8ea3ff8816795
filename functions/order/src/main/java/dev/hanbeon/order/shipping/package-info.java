@NullMarked
package dev.hanbeon.order.shipping;

import org.jspecify.annotations.NullMarked;
