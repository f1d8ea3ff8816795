@NullMarked
package dev.hanbeon.bench.rig;

import org.jspecify.annotations.NullMarked;
