@NullMarked
package dev.hanbeon.order.recipient;

import org.jspecify.annotations.NullMarked;
