@NullMarked
package dev.hanbeon.ops.erasure;

import org.jspecify.annotations.NullMarked;
