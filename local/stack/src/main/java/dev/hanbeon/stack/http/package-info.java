@NullMarked
package dev.hanbeon.stack.http;

import org.jspecify.annotations.NullMarked;
