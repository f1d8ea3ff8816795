@NullMarked
package dev.hanbeon.order.erasure;

import org.jspecify.annotations.NullMarked;
