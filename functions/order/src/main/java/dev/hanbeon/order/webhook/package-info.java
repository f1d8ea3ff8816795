@NullMarked
package dev.hanbeon.order.webhook;

import org.jspecify.annotations.NullMarked;
