@NullMarked
package dev.hanbeon.platform.erasure;

import org.jspecify.annotations.NullMarked;
