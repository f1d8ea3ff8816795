@NullMarked
package dev.hanbeon.bench;

import org.jspecify.annotations.NullMarked;
