@NullMarked
package dev.hanbeon.bench.start;

import org.jspecify.annotations.NullMarked;
