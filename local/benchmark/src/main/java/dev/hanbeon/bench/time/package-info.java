@NullMarked
package dev.hanbeon.bench.time;

import org.jspecify.annotations.NullMarked;
