@NullMarked
package dev.hanbeon.bench.cost;

import org.jspecify.annotations.NullMarked;
