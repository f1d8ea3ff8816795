@NullMarked
package dev.hanbeon.stack.cloud;

import org.jspecify.annotations.NullMarked;
