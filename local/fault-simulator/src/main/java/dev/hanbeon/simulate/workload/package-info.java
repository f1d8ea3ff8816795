@NullMarked
package dev.hanbeon.simulate.workload;

import org.jspecify.annotations.NullMarked;
